import type { User } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { Link } from '@bouture/shared/router';
import { useApi, useNotify, useSession } from '@bouture/shared/runtime';
import { FormDialog, useForm, type ReadField } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NewPasswordFields, newPasswordProblems } from '../forms/new-password-fields';
import { RefusalNotice } from '../forms/refusal-notice';
import { changePassword } from '../requests';
import { CurrentPasswordField } from './current-password-field';

export function ChangePasswordDialog({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const { setUser } = useSession();
  const form = useForm();

  const change = useAction(async (current: string, password: string) => {
    setUser(await changePassword(api, current, password));
    notify({ type: 'success', message: intl.formatMessage({ id: 'changePassword.done' }) });
    onClose();
  }, form.refuse);

  function submit(read: ReadField): void {
    const current = read('current_password');
    const missing = current ? undefined : 'field.password.required';
    if (form.check({ current_password: missing, ...newPasswordProblems(read) })) {
      change.run(current, read('password'));
    }
  }

  return (
    <FormDialog
      title={<FormattedMessage id="changePassword.action" />}
      submitLabel={<FormattedMessage id="changePassword.submit" />}
      form={form.props(submit)}
      pending={change.pending}
      onClose={onClose}
    >
      <RefusalNotice error={change.error} />
      <CurrentPasswordField
        {...form.field('current_password')}
        email={user.email}
        hint={
          <Link to="/auth/forgot-password">
            <FormattedMessage id="login.forgot" />
          </Link>
        }
        data-autofocus
      />
      <NewPasswordFields form={form} />
    </FormDialog>
  );
}
