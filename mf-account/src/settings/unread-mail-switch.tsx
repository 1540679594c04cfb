import type { User } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify, useSession } from '@bouture/shared/runtime';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { setUnreadMail } from '../requests';
import { Switch } from './switch';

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
    <Switch
      // It moves at once, and moves back if the server refuses.
      checked={save.pending ? !user.unread_mail : user.unread_mail}
      onChange={() => save.run(!user.unread_mail)}
    >
      <FormattedMessage id="unreadMail.label" />
    </Switch>
  );
}
