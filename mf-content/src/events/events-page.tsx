import { EVENT_SORTS, type EventSort } from '@bouture/shared/contract';
import { useSearchFilters, withQuery } from '@bouture/shared/data';
import { useParams } from '@bouture/shared/router';
import { NotFound, Page, PagedGrid, SearchBox, SelectField, Toolbar } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { ItemDialog } from '../opened-item/item-dialog';
import { useOpenedItem } from '../opened-item/use-opened-item';
import { EVENTS, useEvents } from '../requests';
import { TeaserSkeleton } from '../teaser';
import { EventCard, EventCards } from './event-card';
import { EventDetails } from './event-details';
import { fallbackPicture } from './fallback-picture';
import { NoEvents } from './no-events';

export default function EventsPage(): ReactElement {
  const { formatMessage } = useIntl();
  const { values, query, set } = useSearchFilters({ q: 'text', sort: EVENT_SORTS });
  const events = useEvents(query);
  const { id } = useParams();
  const opened = useOpenedItem(EVENTS, id, events.items);
  if (opened.missing) return <NotFound />;

  return (
    <Page
      title={formatMessage({ id: 'events.title' })}
      documentTitle={opened.item?.title}
      lead={formatMessage({ id: 'events.lead' })}
    >
      <Toolbar>
        <SearchBox
          value={values.q}
          onChange={(q) => set({ q })}
          label={formatMessage({ id: 'events.search' })}
        />
        <SelectField
          label={formatMessage({ id: 'events.sort' })}
          hideLabel
          value={values.sort}
          onChange={({ target }) => set({ sort: target.value as EventSort })}
        >
          {EVENT_SORTS.map((sort) => (
            <option key={sort} value={sort}>
              {formatMessage({ id: `events.sort.${sort}` })}
            </option>
          ))}
        </SelectField>
      </Toolbar>
      <EventCards>
        <PagedGrid
          list={events}
          columns={2}
          empty={<NoEvents filters={values} onChange={set} />}
          skeleton={<TeaserSkeleton />}
        >
          {(event, index) => <EventCard event={event} priority={index < 2} />}
        </PagedGrid>
      </EventCards>
      {id !== undefined && (
        <ItemDialog
          key={id}
          opened={opened}
          listPath={withQuery('/events', query)}
          fallbackPicture={opened.item && fallbackPicture(opened.item)}
        >
          {(event) => <EventDetails event={event} />}
        </ItemDialog>
      )}
    </Page>
  );
}
