import { MAX_LENGTH } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { Checkbox, FormDialog, Notice, TextArea, useForm } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { reportConversation } from '../requests';

interface Props {
  conversationId: number;
  /** The other party's name, if she can be blocked. */
  blockable: string | undefined;
  onBlock: () => void;
  onClose: () => void;
}

export function ReportDialog({ conversationId, blockable, onBlock, onClose }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const form = useForm();
  const report = useAction(async (reason: string, alsoBlock: boolean) => {
    await reportConversation(api, conversationId, reason);
    notify({ type: 'success', message: formatMessage({ id: 'report.done' }) });
    if (alsoBlock) onBlock();
    onClose();
  }, form.refuse);

  return (
    <FormDialog
      title={formatMessage({ id: 'report.title' })}
      submitLabel={formatMessage({ id: 'report.submit' })}
      submitColor="red"
      pending={report.pending}
      onClose={onClose}
      form={form.props((read) => {
        const reason = read('reason').trim();
        if (form.check({ reason: reason ? undefined : 'report.reasonRequired' }))
          report.run(reason, read('block') !== '');
      })}
    >
      <Notice role="note">{formatMessage({ id: 'report.disclosure' })}</Notice>
      <TextArea
        label={formatMessage({ id: 'report.reason' })}
        maxLength={MAX_LENGTH.reason}
        rows={4}
        required
        {...form.field('reason')}
      />
      {blockable !== undefined && (
        <Checkbox name="block" label={formatMessage({ id: 'report.alsoBlock' }, { name: blockable })} />
      )}
      {report.error && !report.error.errors.reason && <Notice tone="error">{report.error.message}</Notice>}
    </FormDialog>
  );
}
