import { plantPath, PROFILE_PATH } from '@bouture/shared/contract';
import { Button, ButtonLink, CardSkeleton, Cluster, EmptyState, PagedGrid } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { useAcceptedAnnouncements } from '../requests';
import { AlertButton } from './alert-button';
import { AnnouncementCard } from './announcement-card';
import { BrowsePage, Credit } from './browse-page';
import { NothingOffered } from './nothing-offered';
import { useFilters, type BrowseFilters } from './use-filters';

const FIRST_ROW = 3;

const Below = styled(Cluster)`
  justify-content: center;
  margin-top: var(--space-6);
`;

function NoMatch({ filters }: { filters: BrowseFilters }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <EmptyState
      title={formatMessage({ id: 'browse.noMatch' })}
      description={formatMessage({
        id: filters.values.radius_km ? 'browse.noMatch.nearby' : 'browse.noMatch.text',
      })}
      action={
        <Cluster $justify="center">
          <AlertButton filters={filters} />
          <Button variant="outline" color="green" size="md" onClick={filters.reset}>
            {formatMessage({ id: 'browse.reset' })}
          </Button>
        </Cluster>
      }
    />
  );
}

export default function AnnouncementsPage(): ReactNode {
  const { formatMessage } = useIntl();
  const filters = useFilters();
  const announcements = useAcceptedAnnouncements(filters.query);
  const { kind, q, category, near } = filters.values;
  const isSearch = Boolean(q || category || near);
  const nothing =
    kind === 'offer' ? (
      <NothingOffered />
    ) : (
      <EmptyState title={formatMessage({ id: 'browse.nothingWanted' })} />
    );

  return (
    <BrowsePage filters={filters} view="list" isPlaceUnknown={Boolean(announcements.error?.errors.near)}>
      <PagedGrid
        list={announcements}
        empty={isSearch ? <NoMatch filters={filters} /> : nothing}
        skeleton={<CardSkeleton eyebrow title="{title}" to={plantPath(':id')} lines={1} />}
      >
        {(announce, index) => <AnnouncementCard announce={announce} priority={index < FIRST_ROW} />}
      </PagedGrid>
      {announcements.items && (
        <Below>
          {isSearch && announcements.items.length > 0 && <AlertButton filters={filters} />}
          {kind === 'wanted' && (
            <ButtonLink to={PROFILE_PATH} variant="outline" color="green" size="md">
              {formatMessage({ id: 'browse.ask' })}
            </ButtonLink>
          )}
        </Below>
      )}
      {near && <Credit />}
    </BrowsePage>
  );
}
