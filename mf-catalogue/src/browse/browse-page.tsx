import { Notice, Page } from '@bouture/shared/ui';
import { useId, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Filters } from './filters';
import { Tabs, type View } from './tabs';
import type { BrowseFilters } from './use-filters';

const Small = styled.p`
  margin-top: var(--space-6);
  color: var(--color-ink-soft);
  font-size: var(--text-xs);
  text-align: center;
`;

const geoNames = (text: ReactNode): ReactNode => <a href="https://www.geonames.org/">{text}</a>;

/** For wherever a town's position is used. */
export function Credit({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Small>
      {useIntl().formatMessage({ id: 'browse.credit' }, { link: geoNames })} {children}
    </Small>
  );
}

interface Props {
  filters: BrowseFilters;
  view: View;
  isPlaceUnknown: boolean;
  children: ReactNode;
}

/** What the list and the map have in common. */
export function BrowsePage({ filters, view, isPlaceUnknown, children }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const problemId = useId();
  const { kind, near } = filters.values;
  return (
    <Page
      title={formatMessage({ id: 'browse.title' })}
      lead={formatMessage({ id: kind === 'offer' ? 'browse.lead' : 'browse.lead.wanted' })}
    >
      <Tabs filters={filters} view={view} />
      <Filters
        filters={filters}
        isSorted={view === 'list'}
        problemId={isPlaceUnknown ? problemId : undefined}
      />
      {isPlaceUnknown ? (
        <Notice tone="warning" role="alert">
          <p id={problemId}>{formatMessage({ id: 'browse.near.unknown' }, { near })}</p>
        </Notice>
      ) : (
        children
      )}
    </Page>
  );
}
