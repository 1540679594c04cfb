import { Button, EmptyState, Notice, Page, PagedGrid } from '@bouture/shared/ui';
import { useId, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { useAcceptedAnnouncements } from '../requests';
import { AnnouncementCard } from './announcement-card';
import { Filters } from './filters';
import { NothingOffered } from './nothing-offered';
import { useFilters } from './use-filters';

const FIRST_ROW = 3;

const Credit = styled.p`
  margin-top: var(--space-6);
  color: var(--color-ink-soft);
  font-size: var(--text-xs);
  text-align: center;
`;

const geoNames = (text: ReactNode): ReactNode => <a href="https://www.geonames.org/">{text}</a>;

function NoMatch({ nearby, onReset }: { nearby: boolean; onReset: () => void }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <EmptyState
      title={formatMessage({ id: 'browse.noMatch' })}
      description={formatMessage({ id: nearby ? 'browse.noMatch.nearby' : 'browse.noMatch.text' })}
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
  const filters = useFilters();
  const announcements = useAcceptedAnnouncements(filters.query);
  const { q, category, near, radius_km: radius } = filters.values;
  const problem = announcements.error?.errors.near;
  const problemId = useId();
  const noMatch = <NoMatch nearby={radius !== ''} onReset={filters.reset} />;

  return (
    <Page title={formatMessage({ id: 'browse.title' })} lead={formatMessage({ id: 'browse.lead' })}>
      <Filters filters={filters} problemId={problem && problemId} />
      {problem ? (
        <Notice tone="warning" role="alert">
          <p id={problemId}>{formatMessage({ id: 'browse.near.unknown' }, { near })}</p>
        </Notice>
      ) : (
        <PagedGrid list={announcements} empty={q || category || near ? noMatch : <NothingOffered />}>
          {(announce, index) => <AnnouncementCard announce={announce} priority={index < FIRST_ROW} />}
        </PagedGrid>
      )}
      {near && !problem && <Credit>{formatMessage({ id: 'browse.credit' }, { link: geoNames })}</Credit>}
    </Page>
  );
}
