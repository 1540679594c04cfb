import type { Login } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useSession } from '@bouture/shared/runtime';
import { Notice, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useLocation, useNavigate } from 'react-router-dom';
import { Choice } from '../choice';
import { useSubject } from '../subject';
import { PasswordForm } from './password-form';
import { logInAs, personaOf, PERSONAS } from './personas';
import { useGuestApi } from './use-guest-api';

export function SignIn({ onDone }: { onDone?: () => void }): ReactNode {
  const { formatMessage } = useIntl();
  const { personas } = useSubject();
  const { user, signIn, signOut } = useSession();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const api = useGuestApi();

  const enter = useAction(async (logIn: () => Promise<Login>) => {
    signIn(await logIn());
    onDone?.();
  });
  const leave = (): void => {
    signOut();
    // Signing out leads to the login page, but the tester wants to see this page as a guest.
    void navigate(pathname + search, { replace: true });
    onDone?.();
  };

  return (
    <Stack $gap={5}>
      {personas && (
        <Stack $gap={2}>
          {PERSONAS.map((persona) => (
            <Choice
              key={persona}
              type="button"
              aria-current={persona === personaOf(user)}
              onClick={persona === 'guest' ? leave : () => enter.run(() => logInAs(api, persona, personas))}
            >
              <strong>{formatMessage({ id: `persona.${persona}` })}</strong>{' '}
              <small>
                {persona === 'guest' || persona === 'unverified'
                  ? formatMessage({ id: `persona.${persona}.hint` })
                  : personas[persona].email}
              </small>
            </Choice>
          ))}
        </Stack>
      )}
      {!personas && user && (
        <Choice type="button" onClick={leave}>
          <strong>{formatMessage({ id: 'signIn.signOut' })}</strong> <small>{user.email}</small>
        </Choice>
      )}
      {enter.error && <Notice tone="error">{enter.error.message}</Notice>}
      <PasswordForm
        pending={enter.pending}
        onSubmit={(credentials) => enter.run(() => api.post('/users/login', credentials))}
      />
    </Stack>
  );
}
