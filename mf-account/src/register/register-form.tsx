import { MAX_LENGTH, PASSWORD_LENGTH } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { Link } from '@bouture/shared/router';
import { useApi, useNotify, useSession, type ApiError } from '@bouture/shared/runtime';
import {
  Button,
  Checkbox,
  PasswordField,
  Stack,
  TextField,
  useForm,
  VisuallyHidden,
  type ReadField,
} from '@bouture/shared/ui';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { EmailField } from '../forms/email-field';
import { PasswordChecklist } from '../forms/password-checklist';
import { register, type Credentials, type Profile } from '../requests';
import { useReturnPath } from '../use-return-path';
import { checkRegistration } from './check-registration';

/** An attempt that the API answers clears the fields. No answer, or a proxy's, has no code of the API. */
const clearsFields = (error: ApiError): boolean => error.code !== 'unknown';

/** In a tab of its own, so that the form keeps what was typed without storing a password anywhere. */
const policyLink = (label: ReactNode): ReactElement => (
  <Link to="/privacy-policy" target="_blank">
    {label}{' '}
    <VisuallyHidden>
      <FormattedMessage id="register.newTab" />
    </VisuallyHidden>
  </Link>
);

interface RegisterFormProps {
  /** The account exists, and the next page is coming. */
  leaving: boolean;
  onRegistered: () => void;
}

export function RegisterForm({ leaving, onRegistered }: RegisterFormProps): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const { signIn } = useSession();
  const from = useReturnPath();
  const form = useForm();
  const checklistId = useId();
  const [password, setPassword] = useState('');

  const registration = useAction(
    async (account: Profile & Credentials) => {
      signIn(await register(api, account, from));
      form.clear();
      notify({ type: 'success', message: intl.formatMessage({ id: 'register.success' }) });
      onRegistered();
    },
    (error) => {
      if (clearsFields(error)) form.clear();
      notify({ type: 'error', message: error.message });
      form.refuse(error);
    },
  );

  function submit(read: ReadField): void {
    const { notice, problems } = checkRegistration(read);
    if (form.check(problems)) {
      registration.run({ name: read('name'), email: read('email'), password: read('password') });
    } else {
      const lines = notice.map((id) => intl.formatMessage({ id }, PASSWORD_LENGTH));
      notify({ type: 'error', message: lines.join('\n') });
    }
  }

  return (
    <form {...form.props(submit)} onReset={() => setPassword('')}>
      <Stack>
        {/* A password manager files the password under the `username` field, and members log in by address. */}
        <TextField
          {...form.field('name')}
          label={<FormattedMessage id="register.username" />}
          autoComplete="nickname"
          maxLength={MAX_LENGTH.name}
          required
        />
        <EmailField {...form.field('email')} autoComplete="username" />
        <Stack $gap={2}>
          <PasswordField
            {...form.field('password')}
            label={<FormattedMessage id="field.password" />}
            aria-describedby={checklistId}
            autoComplete="new-password"
            required
            onChange={({ target }) => setPassword(target.value)}
          />
          <PasswordChecklist id={checklistId} password={password} />
        </Stack>
        <PasswordField
          {...form.field('confirmation')}
          label={<FormattedMessage id="register.confirmation" />}
          autoComplete="new-password"
          required
        />
        <Checkbox
          {...form.field('terms')}
          label={<FormattedMessage id="register.terms" values={{ link: policyLink }} />}
          required
        />
        <Button type="submit" color="green" size="lg" fullWidth loading={registration.pending || leaving}>
          <FormattedMessage id="register.submit" />
        </Button>
      </Stack>
    </form>
  );
}
