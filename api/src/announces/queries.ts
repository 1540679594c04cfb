import type { Announce, AnnounceSort, AnnounceStatus, Category } from '@bouture/shared/contract';
import { and, eq, getTableColumns, ne, sql, type SQL } from 'drizzle-orm';
import type { Caller } from '../accounts/sessions';
import type { Database } from '../database/database';
import { announces, users } from '../database/schema';
import { readPage, type Order, type Page, type PageRequest, type Slice } from '../http/paging';
import { picturePath } from '../pictures/paths';
import { matches } from '../search/search';

type Row = Omit<typeof announces.$inferSelect, 'search'> & { ownerName: string };

const { search, ...columns } = getTableColumns(announces);

// A literal, not a parameter, so that any plan can use the partial indexes.
const LISTED = sql`${announces.status} = 'accepted'`;

const ORDERS: Record<AnnounceSort | 'longestWaiting', Order<Row>> = {
  latest: { by: [announces.createdAt, announces.id], direction: 'desc', keyOf: (row) => row.createdAt },
  oldest: { by: [announces.createdAt, announces.id], direction: 'asc', keyOf: (row) => row.createdAt },
  alphabetical: { by: [announces.sortTitle, announces.id], direction: 'asc', keyOf: (row) => row.sortTitle },
  longestWaiting: {
    by: [announces.updatedAt, announces.id],
    direction: 'asc',
    keyOf: (row) => row.updatedAt,
  },
};

function present(row: Row): Announce {
  return {
    id: row.id,
    title: row.title,
    description: row.description,
    category: row.category,
    city: row.city,
    country: row.country,
    postal_code: row.postalCode,
    image: picturePath(row.picture),
    images: [row.picture, ...row.morePictures].map(picturePath),
    availability: row.availability,
    status: row.status,
    rejection_reason: row.rejectionReason,
    created_at: row.createdAt.toISOString(),
    updated_at: row.updatedAt.toISOString(),
    user: { id: row.userId, name: row.ownerName },
  };
}

function select(db: Database, { where, orderBy, limit }: Slice): Promise<Row[]> {
  return db
    .select({ ...columns, ownerName: users.name })
    .from(announces)
    .innerJoin(users, eq(users.id, announces.userId))
    .where(where)
    .orderBy(...orderBy)
    .limit(limit);
}

function list(
  db: Database,
  filter: SQL | undefined,
  order: Order<Row>,
  page: PageRequest,
): Promise<Page<Announce>> {
  return readPage(order, page, (slice) => select(db, { ...slice, where: and(filter, slice.where) }), present);
}

export interface Filters extends PageRequest {
  q?: string | undefined;
  category?: Category | undefined;
  sort?: AnnounceSort | undefined;
}

export function listAccepted(
  db: Database,
  { q, category, sort = 'latest', ...page }: Filters,
): Promise<Page<Announce>> {
  return list(
    db,
    and(LISTED, category && eq(announces.category, category), matches(search, q)),
    ORDERS[sort],
    page,
  );
}

export function listOwn(db: Database, userId: number, page: PageRequest): Promise<Page<Announce>> {
  return list(db, eq(announces.userId, userId), ORDERS.latest, page);
}

export function listFromSameOwner(
  db: Database,
  { id, user }: Announce,
  page: PageRequest,
): Promise<Page<Announce>> {
  return list(db, and(LISTED, eq(announces.userId, user.id), ne(announces.id, id)), ORDERS.latest, page);
}

export function listForReview(
  db: Database,
  status: AnnounceStatus,
  page: PageRequest,
): Promise<Page<Announce>> {
  return list(db, eq(announces.status, status), ORDERS.longestWaiting, page);
}

/** Until it is accepted, a post exists only for its owner and the moderators. */
export async function findAnnounce(
  db: Database,
  id: number,
  viewer: Caller | undefined,
): Promise<Announce | undefined> {
  const [row] = await select(db, { where: eq(announces.id, id), orderBy: [], limit: 1 });
  const isVisible = row?.status === 'accepted' || viewer?.role === 'moderator' || row?.userId === viewer?.id;
  return row && isVisible ? present(row) : undefined;
}
