import type { User } from '@bouture/shared/contract';
import { useAction, type Action } from '@bouture/shared/data';
import { useApi, useNotify, useSession, type ApiError } from '@bouture/shared/runtime';
import { useIntl } from 'react-intl';
import { updateUser } from '../requests';
import { useReturnPath } from '../use-return-path';

interface Outcomes {
  onSaved?: () => void;
  onRefused?: (error: ApiError) => void;
}

/** Tells the member how a change to the profile went. */
export function useProfileOutcomes({ onSaved, onRefused }: Outcomes): Required<Outcomes> {
  const intl = useIntl();
  const notify = useNotify();
  return {
    onSaved() {
      notify({ type: 'success', message: intl.formatMessage({ id: 'profile.updated' }) });
      onSaved?.();
    },
    onRefused(error) {
      notify({
        type: 'error',
        message: intl.formatMessage({ id: 'profile.updateFailed' }),
        description: error.message,
      });
      onRefused?.(error);
    },
  };
}

/** Changes the address alone. On a stale page it is refused, and the page catches up. */
export function useUpdateAddress(user: User, outcomes: Outcomes): Action<[email: string]> {
  const api = useApi();
  const from = useReturnPath();
  const { setUser, refresh } = useSession();
  const { onSaved, onRefused } = useProfileOutcomes(outcomes);

  return useAction(
    async (email: string) => {
      setUser(await updateUser(api, user.id, { email }, user.updated_at, from));
      onSaved();
    },
    (error) => {
      if (error.status === 409) void refresh();
      onRefused(error);
    },
  );
}
