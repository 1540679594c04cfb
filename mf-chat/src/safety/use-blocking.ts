import type { Member } from '@bouture/shared/contract';
import { useAction, type Action } from '@bouture/shared/data';
import { ApiError, useApi, useNotify } from '@bouture/shared/runtime';
import { useIntl } from 'react-intl';
import { setBlocked } from '../requests';

/** Blocks or unblocks a member, and says how it went. `onChange` hears only of a success. */
export function useBlocking(
  { id, name }: Member,
  onChange: (blocked: boolean) => void,
): Action<[blocked: boolean]> {
  const api = useApi();
  const notify = useNotify();
  const { formatMessage } = useIntl();

  return useAction(async (blocked: boolean) => {
    const verb = blocked ? 'block' : 'unblock';
    try {
      await setBlocked(api, id, blocked);
    } catch (error) {
      if (error instanceof ApiError) {
        notify({
          type: 'error',
          message: formatMessage({ id: `${verb}.failed` }, { name }),
          description: error.message,
        });
      }
      throw error;
    }
    notify({ type: 'success', message: formatMessage({ id: `${verb}.done` }, { name }) });
    onChange(blocked);
  });
}
