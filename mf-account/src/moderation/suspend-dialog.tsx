import { MAX_LENGTH, type Member, type MemberRecord } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { FormDialog, TextArea, useForm, type ReadField } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { RefusalNotice } from '../forms/refusal-notice';
import { suspendMember } from './requests';

interface SuspendDialogProps {
  member: Member;
  onSuspended: (member: MemberRecord) => void;
  onClose: () => void;
}

export function SuspendDialog({ member, onSuspended, onClose }: SuspendDialogProps): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const form = useForm();
  const values = { name: member.name };

  const suspension = useAction(async (reason: string) => {
    onSuspended(await suspendMember(api, member.id, reason));
    notify({ type: 'success', message: intl.formatMessage({ id: 'suspension.done' }, values) });
    onClose();
  }, form.refuse);

  function submit(read: ReadField): void {
    const reason = read('reason').trim();
    if (form.check({ reason: reason ? undefined : 'suspension.reason.required' })) suspension.run(reason);
  }

  return (
    <FormDialog
      title={<FormattedMessage id="suspension.named" values={values} />}
      submitLabel={<FormattedMessage id="suspension.submit" />}
      submitColor="red"
      form={form.props(submit)}
      pending={suspension.pending}
      onClose={onClose}
    >
      <p>
        <FormattedMessage id="suspension.text" />
      </p>
      <TextArea
        {...form.field('reason')}
        label={<FormattedMessage id="suspension.reason" />}
        hint={<FormattedMessage id="suspension.reason.hint" />}
        maxLength={MAX_LENGTH.reason}
        required
        data-autofocus
      />
      <RefusalNotice error={suspension.error} />
    </FormDialog>
  );
}
