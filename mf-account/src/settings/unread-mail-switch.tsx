import type { User } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify, useSession } from '@bouture/shared/runtime';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { setUnreadMail } from '../requests';

const Switch = styled.label`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: 2.75rem;
  font-weight: 600;
  cursor: pointer;

  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    margin: 0;
    border-radius: var(--radius-full);
    appearance: none;
    background: radial-gradient(circle closest-side, var(--color-surface) 74%, transparent 80%) left / 1.75rem
      no-repeat var(--color-line-strong);
    cursor: inherit;
    transition: background var(--ease);
  }
  input:checked {
    background-color: var(--color-leaf);
    background-position: right;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
`;

export function UnreadMailSwitch({ user }: { user: User }): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const { setUser } = useSession();

  const save = useAction(
    async (wanted: boolean) => {
      setUser(await setUnreadMail(api, wanted));
      notify({
        type: 'success',
        message: intl.formatMessage({ id: wanted ? 'unreadMail.on' : 'unreadMail.off' }),
      });
    },
    ({ message }) => notify({ type: 'error', message }),
  );

  return (
    <Switch>
      <input
        type="checkbox"
        role="switch"
        // It moves at once, and moves back if the server refuses.
        checked={save.pending ? !user.unread_mail : user.unread_mail}
        onChange={() => save.run(!user.unread_mail)}
      />
      <FormattedMessage id="unreadMail.label" />
    </Switch>
  );
}
