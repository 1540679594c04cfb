import { useAction } from '@bouture/shared/data';
import { authPath, useLocation, useNavigate } from '@bouture/shared/router';
import { useApi, useNotify, useSession } from '@bouture/shared/runtime';
import { Button } from '@bouture/shared/ui';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { BrowseFilters } from './use-filters';

/** The server gives the same alert for the same search, so a second press or a lost answer doubles nothing. */
export function AlertButton({ filters: { query } }: { filters: BrowseFilters }): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const { user } = useSession();
  const save = useAction(
    async () => {
      await api.post('/user/alerts', query);
      notify({ type: 'success', message: formatMessage({ id: 'browse.alert.done' }) });
    },
    ({ message }) => notify({ type: 'error', message }),
  );

  function press(): void {
    if (user?.email_verified_at) save.run();
    else void navigate(authPath(user ? 'email-verification-required' : 'login', { from: pathname + search }));
  }

  return (
    <Button color="green" size="md" icon={<Bell />} loading={save.pending} onClick={press}>
      {formatMessage({ id: 'browse.alert' })}
    </Button>
  );
}
