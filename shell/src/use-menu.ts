import { mayAccess, useHost } from '@bouture/shared/host';
import type { Access, MenuEntry } from '@bouture/shared/remote';
import { useSession } from '@bouture/shared/runtime';
import { useIntl } from 'react-intl';

interface Menu {
  site: MenuEntry[];
  account: MenuEntry[];
  /** The back office's tabs. The account's links have a single entry that leads to them. */
  backOffice: MenuEntry[];
  footer: MenuEntry[];
}

/** The remotes' menu entries that the visitor may open. */
export function useMenu(): Menu {
  const { user } = useSession();
  const { formatMessage } = useIntl();
  const entries = Object.values(useHost().remotes.releases)
    .flatMap(({ menu }) => menu)
    .sort((a, b) => a.order - b.order);
  const reservedTo = (who: Access): MenuEntry[] =>
    entries.filter(({ access = 'public', place }) => access === who && place !== 'footer');
  const backOffice = mayAccess('moderator', user) ? reservedTo('moderator') : [];
  const label = formatMessage({ id: 'header.backOffice' });
  const wayIn = backOffice
    .slice(0, 1)
    .map(({ to, order }) => ({ to, order, label: { fr: label, en: label } }));
  const footer = entries.filter(({ access, place }) => place === 'footer' && mayAccess(access, user));
  // An unverified member sees a member's links too: they lead to the verification page.
  return {
    site: reservedTo('public'),
    account: user ? [...reservedTo('member'), ...wayIn] : [],
    backOffice,
    footer,
  };
}
