import { ANNOUNCEMENTS_PATH, POST_KINDS } from '@bouture/shared/contract';
import { withQuery } from '@bouture/shared/data';
import { Link } from '@bouture/shared/router';
import { List, MapIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import type { BrowseFilters } from './use-filters';

const PATHS = { list: ANNOUNCEMENTS_PATH, map: `${ANNOUNCEMENTS_PATH}/map` };
export type View = keyof typeof PATHS;

const Bar = styled.nav`
  display: flex;
  gap: clamp(var(--space-3), 3vw, var(--space-5));
  margin-block: calc(-1 * var(--space-4)) var(--space-4);
  border-bottom: 1px solid var(--color-line);

  a {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 2.75rem;
    margin-bottom: -1px;
    border-bottom: 2px solid transparent;
    color: var(--color-ink-soft);
    font-weight: 600;
    text-decoration: none;
  }
  a[aria-current] {
    border-color: var(--color-leaf);
    color: var(--color-leaf);
  }
  a:last-child {
    margin-left: auto;
    color: var(--color-leaf);
  }
`;

/** Each keeps the search. */
export function Tabs({
  filters: { values, query },
  view,
}: {
  filters: BrowseFilters;
  view: View;
}): ReactNode {
  const { formatMessage } = useIntl();
  const other = view === 'list' ? 'map' : 'list';
  return (
    <Bar aria-label={formatMessage({ id: 'browse.tabs' })}>
      {POST_KINDS.map((kind) => (
        <Link
          key={kind}
          to={withQuery(PATHS[view], { ...query, kind: kind === 'offer' ? '' : kind })}
          aria-current={kind === values.kind ? 'page' : undefined}
          preventScrollReset
        >
          {formatMessage({ id: `browse.kind.${kind}` })}
        </Link>
      ))}
      <Link to={withQuery(PATHS[other], query)} preventScrollReset>
        {other === 'map' ? <MapIcon size={18} /> : <List size={18} />}
        {formatMessage({ id: `browse.view.${other}` })}
      </Link>
    </Bar>
  );
}
