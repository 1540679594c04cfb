import type { CommunityEvent, EventSort } from '@bouture/shared/contract';
import { and, eq, getTableColumns, gte } from 'drizzle-orm';
import type { Database } from '../database/database';
import { events } from '../database/schema';
import { readPage, type Page, type PageRequest } from '../http/paging';
import { keepPicture } from '../pictures/lifecycle';
import { picturePath } from '../pictures/paths';
import { matches, searchVector } from '../search/search';

type Row = Omit<typeof events.$inferSelect, 'search'>;

const { search, ...columns } = getTableColumns(events);

function present(row: Row): CommunityEvent {
  return {
    id: row.id,
    title: row.title,
    description: row.description,
    image: row.picture && picturePath(row.picture),
    event_date: row.eventDate.toISOString(),
    time_zone: row.timeZone,
    location: row.location,
    organized_by: row.organizedBy,
    organizer_email: row.organizerEmail,
  };
}

interface Filters extends PageRequest {
  q?: string | undefined;
  sort?: EventSort | undefined;
}

export function listEvents(
  db: Database,
  { q, sort = 'upcoming', ...page }: Filters,
): Promise<Page<CommunityEvent>> {
  const upcoming = sort === 'upcoming';
  const filter = and(matches(search, q), upcoming ? gte(events.eventDate, new Date()) : undefined);
  return readPage<Row, CommunityEvent>(
    {
      by: [events.eventDate, events.id],
      direction: upcoming ? 'asc' : 'desc',
      keyOf: (row) => row.eventDate,
    },
    page,
    ({ where, orderBy, limit }) =>
      db
        .select(columns)
        .from(events)
        .where(and(filter, where))
        .orderBy(...orderBy)
        .limit(limit),
    present,
  );
}

export async function findEvent(db: Database, id: number): Promise<CommunityEvent | undefined> {
  const [row] = await db.select(columns).from(events).where(eq(events.id, id));
  return row && present(row);
}

export async function createEvent(tx: Database, event: Omit<Row, 'id' | 'createdAt'>): Promise<void> {
  const { title, description, location, organizedBy } = event;
  await tx
    .insert(events)
    .values({ ...event, search: searchVector(title, description, location, organizedBy) });
  await keepPicture(tx, event.picture);
}
