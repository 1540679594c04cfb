import { Button, PasswordField, Stack, TextField } from '@bouture/shared/ui';
import type { ReactNode, SubmitEvent } from 'react';
import { useIntl } from 'react-intl';

export interface Credentials {
  email: string;
  password: string;
}

interface Props {
  pending: boolean;
  onSubmit: (credentials: Credentials) => void;
}

export function PasswordForm({ pending, onSubmit }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    onSubmit({ email: fields.get('email') as string, password: fields.get('password') as string });
  };
  return (
    <Stack as="form" $gap={3} onSubmit={submit}>
      <TextField
        name="email"
        type="email"
        autoComplete="username"
        label={formatMessage({ id: 'signIn.email' })}
        required
      />
      <PasswordField
        name="password"
        autoComplete="current-password"
        label={formatMessage({ id: 'signIn.password' })}
        required
      />
      <Button type="submit" color="green" size="md" loading={pending}>
        {formatMessage({ id: 'signIn.submit' })}
      </Button>
    </Stack>
  );
}
