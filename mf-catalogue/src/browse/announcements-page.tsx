import { useSearchFilters } from '@bouture/shared/data';
import { Button, EmptyState, Page, PagedGrid } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAcceptedAnnouncements } from '../requests';
import { AnnouncementCard } from './announcement-card';
import { FILTERS, Filters } from './filters';
import { NothingOffered } from './nothing-offered';

const FIRST_ROW = 3;

function NoMatch({ onReset }: { onReset: () => void }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <EmptyState
      title={formatMessage({ id: 'browse.noMatch' })}
      description={formatMessage({ id: 'browse.noMatch.text' })}
      action={
        <Button variant="outline" color="green" size="md" onClick={onReset}>
          {formatMessage({ id: 'browse.reset' })}
        </Button>
      }
    />
  );
}

export default function AnnouncementsPage(): ReactNode {
  const { formatMessage } = useIntl();
  const filters = useSearchFilters(FILTERS);
  const announcements = useAcceptedAnnouncements(filters.query);
  const narrowed = filters.values.q || filters.values.category;

  return (
    <Page title={formatMessage({ id: 'browse.title' })} lead={formatMessage({ id: 'browse.lead' })}>
      <Filters filters={filters} />
      <PagedGrid
        list={announcements}
        empty={narrowed ? <NoMatch onReset={filters.reset} /> : <NothingOffered />}
      >
        {(announce, index) => <AnnouncementCard announce={announce} priority={index < FIRST_ROW} />}
      </PagedGrid>
    </Page>
  );
}
