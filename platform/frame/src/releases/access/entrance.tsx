import type { Login } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { ApiError, useSession } from '@bouture/shared/runtime';
import { media, Notice, Panel, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { PasswordForm, type Credentials } from '../../sign-in/password-form';
import { useGuestApi } from '../../sign-in/use-guest-api';
import { TokenForm } from './token-form';

const Ways = styled.div`
  display: grid;
  gap: var(--space-5);

  h2 {
    font-size: var(--text-xl);
  }

  @media ${media.tablet} {
    grid-template-columns: 1fr 1fr;
  }
`;

interface Props {
  /** Why the session or the token at hand does not open the page. */
  refusal: string | undefined;
  onSignedIn: () => void;
  onToken: (token: string) => void;
}

/** Signs in by itself, since the remote that has the login page may be the broken one. */
export function Entrance({ refusal, onSignedIn, onToken }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const { signIn, discard } = useSession();
  const api = useGuestApi();
  const enter = useAction(async (credentials: Credentials) => {
    const login: Login = await api.post('/users/login', credentials);
    if (login.suspension) {
      discard(login);
      throw new ApiError(403, { code: 'suspended', message: formatMessage({ id: 'entrance.suspended' }) });
    }
    signIn(login);
    onSignedIn();
  });

  return (
    <Stack $gap={5}>
      {refusal && <Notice tone="warning">{refusal}</Notice>}
      <Ways>
        <Panel>
          <Stack>
            <h2>{formatMessage({ id: 'entrance.moderator' })}</h2>
            <p>{formatMessage({ id: 'entrance.moderator.lead' })}</p>
            {enter.error && <Notice tone="error">{enter.error.message}</Notice>}
            <PasswordForm pending={enter.pending} onSubmit={enter.run} />
          </Stack>
        </Panel>
        <Panel>
          <Stack>
            <h2>{formatMessage({ id: 'entrance.team' })}</h2>
            <p>{formatMessage({ id: 'entrance.team.lead' })}</p>
            <TokenForm onAccepted={onToken} />
          </Stack>
        </Panel>
      </Ways>
    </Stack>
  );
}
