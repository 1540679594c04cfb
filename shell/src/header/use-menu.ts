import { mayAccess, useHost } from '@bouture/shared/host';
import type { MenuEntry } from '@bouture/shared/remote';
import { useSession } from '@bouture/shared/runtime';

/** The remotes' menu entries that the visitor may open: those for everyone, and those of her account. */
export function useMenu(): Record<'site' | 'account', MenuEntry[]> {
  const { user } = useSession();
  const entries = Object.values(useHost().remotes.releases)
    .flatMap(({ menu }) => menu)
    .sort((a, b) => a.order - b.order);
  const isPublic = ({ access }: MenuEntry): boolean => mayAccess(access, null);
  // An unverified member sees a member's links too: they lead her to the verification page.
  const isHers = ({ access }: MenuEntry): boolean =>
    access === 'member' ? Boolean(user) : mayAccess(access, user);
  return {
    site: entries.filter(isPublic),
    account: entries.filter((entry) => !isPublic(entry) && isHers(entry)),
  };
}
