import type { User } from '@bouture/shared/contract';
import { useAction, type Action } from '@bouture/shared/data';
import { useApi, useNotify, useSession, type ApiError } from '@bouture/shared/runtime';
import { useIntl } from 'react-intl';
import { updateUser, type Profile } from '../requests';

interface Outcomes {
  onSaved?: () => void;
  onRefused?: (error: ApiError) => void;
}

export function useUpdateUser(user: User, { onSaved, onRefused }: Outcomes = {}): Action<[Profile]> {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const { setUser } = useSession();

  return useAction(
    async (profile: Profile) => {
      setUser(await updateUser(api, user.id, profile));
      notify({ type: 'success', message: intl.formatMessage({ id: 'profile.updated' }) });
      onSaved?.();
    },
    (error) => {
      notify({
        type: 'error',
        message: intl.formatMessage({ id: 'profile.updateFailed' }),
        description: error.message,
      });
      onRefused?.(error);
    },
  );
}
