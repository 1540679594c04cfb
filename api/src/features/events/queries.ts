import type { CommunityEvent, EventSort } from '@bouture/shared/contract';
import { and, eq, getTableColumns, gt, gte, sql, type SQL } from 'drizzle-orm';
import { only, type Database } from '../../database/database';
import { found } from '../../http/api-error';
import { readPage, type Page, type PageRequest } from '../../http/paging';
import type { Write } from '../../services';
import { revise, type Revision } from '../../services/editing/revision';
import { forgetAnswers } from '../../services/idempotency/idempotency';
import { keepPicture, releasePictures } from '../../services/pictures/lifecycle';
import { picturePath } from '../../services/pictures/paths';
import { readOrCorrect } from '../../services/search/corrections';
import { matches } from '../../services/search/query';
import type { SearchColumns } from '../../services/search/terms';
import { townSpellers } from '../places/locate';
import { detailsAfter, type EventDetails, type EventForm } from './event-form';
import { searchColumnsOf } from './rereading';
import { upcomingUntil } from './schedule';
import { events } from './tables';

export type EventRow = Omit<typeof events.$inferSelect, 'search'>;

const { search, ...columns } = getTableColumns(events);

function present(row: EventRow): CommunityEvent {
  return {
    id: row.id,
    title: row.title,
    description: row.description,
    image: row.picture && picturePath(row.picture),
    event_date: row.eventDate.toISOString(),
    end_date: row.endDate?.toISOString() ?? null,
    time_zone: row.timeZone,
    location: row.location,
    organized_by: row.organizedBy,
    organizer_email: row.organizerEmail,
    updated_at: row.updatedAt.toISOString(),
  };
}

interface Filters extends PageRequest {
  q?: string | undefined;
  sort?: EventSort | undefined;
}

/** No event that is under way began longer ago than the longest one lasts, so the order's index skips the past. */
export function isUpcoming(now: Date): SQL | undefined {
  const longest = sql`select extract(epoch from max(upcoming_until - event_date)) from ${events}`;
  const earliest = sql`${now.toISOString()}::timestamptz - make_interval(secs => (${longest}))`;
  return and(gt(events.upcomingUntil, now), gte(events.eventDate, earliest));
}

function readEvents(db: Database, { q, sort = 'upcoming', ...page }: Filters): Promise<Page<CommunityEvent>> {
  const upcoming = sort === 'upcoming';
  const filter = and(matches(search, q), upcoming ? isUpcoming(new Date()) : undefined);
  return readPage<EventRow, CommunityEvent>(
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

export function listEvents(db: Database, filters: Filters): Promise<Page<CommunityEvent>> {
  return readOrCorrect(filters, (q) => readEvents(db, { ...filters, q }), townSpellers);
}

export async function findEventRow(db: Database, id: number): Promise<EventRow | undefined> {
  const [row] = await db.select(columns).from(events).where(eq(events.id, id));
  return row;
}

export async function findEvent(db: Database, id: number): Promise<CommunityEvent | undefined> {
  const row = await findEventRow(db, id);
  return row && present(row);
}

function derivedFrom(event: EventDetails): SearchColumns & { upcomingUntil: Date } {
  return { ...searchColumnsOf(event), upcomingUntil: upcomingUntil(event) };
}

export async function createEvent(
  tx: Database,
  event: EventDetails & { picture: string | null | undefined },
): Promise<CommunityEvent> {
  await keepPicture(tx, event.picture);
  const values = { ...event, ...derivedFrom(event) };
  return present(only(await tx.insert(events).values(values).returning(columns)));
}

export async function editEvent(
  tx: Write,
  id: number,
  edit: Partial<EventForm> & Revision,
): Promise<CommunityEvent> {
  const [locked] = await tx.select(columns).from(events).where(eq(events.id, id)).for('update');
  const before = found(locked);
  const wanted = detailsAfter(before, edit);
  const revised = await revise(tx, before, wanted, edit);
  if (!revised) return present(before);
  const values = { ...wanted, ...revised, ...derivedFrom(wanted) };
  return present(only(await tx.update(events).set(values).where(eq(events.id, id)).returning(columns)));
}

export async function deleteEvent(tx: Write, id: number): Promise<void> {
  const [deleted] = await tx.delete(events).where(eq(events.id, id)).returning({ picture: events.picture });
  await releasePictures(tx, [found(deleted).picture]);
  await forgetAnswers(tx, '/events', [id]);
}
