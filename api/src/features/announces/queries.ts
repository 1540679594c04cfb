import {
  PLANT_CHOICE,
  POST_AGE,
  type Announce,
  type AnnounceSort,
  type AnnounceStatus,
} from '@bouture/shared/contract';
import { and, eq, getTableColumns, ne, type SQL } from 'drizzle-orm';
import type { Caller } from '../../auth/sessions';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import { found } from '../../http/api-error';
import { readPage, type Order, type Page, type PageClauses, type PageRequest } from '../../http/paging';
import { hiddenPhotoPath, picturePath } from '../../services/pictures/paths';
import { plantNamed } from '../../services/plants/table';
import { DAY } from '../../system/durations';
import { fieldsOf } from './fields';
import { isOfKind, isPublic, LISTED, reviewedBy } from './listed';
import { photosOf } from './photos';
import { announces } from './tables';

export type Row = Omit<typeof announces.$inferSelect, 'search' | 'edition' | 'answerHash' | 'confirmedAt'> & {
  ownerName: string;
  ownerSuspendedAt: Date | null;
};

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- no answer needs them, and the words are large
const { search, edition, answerHash, confirmedAt, ...columns } = getTableColumns(announces);

/** A check of the table gives every accepted post this date. */
export const publicationOf = (post: Pick<Row, 'publishedAt'>): Date => post.publishedAt as Date;

export const ORDERS: Record<
  Exclude<AnnounceSort, 'nearest'> | 'lastWritten' | 'longestWaiting',
  Order<Row>
> = {
  latest: { by: [announces.publishedAt, announces.id], direction: 'desc', keyOf: publicationOf },
  oldest: { by: [announces.publishedAt, announces.id], direction: 'asc', keyOf: publicationOf },
  lastWritten: { by: [announces.createdAt, announces.id], direction: 'desc', keyOf: (row) => row.createdAt },
  alphabetical: { by: [announces.sortTitle, announces.id], direction: 'asc', keyOf: (row) => row.sortTitle },
  longestWaiting: {
    by: [announces.updatedAt, announces.id],
    direction: 'asc',
    keyOf: (row) => row.updatedAt,
  },
};

/** A hidden post comes with passes to its photos, so it is only for its owner and the moderators. */
export function present(row: Row): Announce {
  const pathOf = isPublic(row) ? picturePath : (key: string): string => hiddenPhotoPath(row.photoSecret, key);
  const images = photosOf(row).map(pathOf);
  return {
    id: row.id,
    kind: row.kind,
    ...fieldsOf(row),
    plant: plantNamed(row.plant)?.plant ?? null,
    plant_choice: row.plantChoice === PLANT_CHOICE.auto ? undefined : row.plantChoice,
    banned_plant: row.status === 'accepted' ? undefined : plantNamed(row.bannedPlant)?.plant,
    unplaced: row.town === null ? true : undefined,
    image: images[0] ?? null,
    images,
    availability: row.availability,
    expired: row.expiredAt ? true : undefined,
    status: row.status,
    rejection_reason: row.status === 'rejected' ? row.rejectionReason : null,
    earlier_rejection_reason: row.status === 'pending' ? (row.rejectionReason ?? undefined) : undefined,
    created_at: row.createdAt.toISOString(),
    updated_at: row.updatedAt.toISOString(),
    published_at: row.publishedAt?.toISOString(),
    owner_suspended: row.ownerSuspendedAt ? true : undefined,
    user: { id: row.userId, name: row.ownerName },
  };
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Drizzle infers the rows from it
export function selectRows(db: Database) {
  return db
    .select({ ...columns, ownerName: users.name, ownerSuspendedAt: users.suspendedAt })
    .from(announces)
    .innerJoin(users, eq(users.id, announces.userId));
}

export function select(db: Database, { where, orderBy, limit }: PageClauses): Promise<Row[]> {
  return selectRows(db)
    .where(where)
    .orderBy(...orderBy)
    .limit(limit);
}

function list(
  db: Database,
  filter: SQL | undefined,
  order: Order<Row>,
  page: PageRequest,
  show = present,
): Promise<Page<Announce>> {
  return readPage(
    order,
    page,
    (clauses) => select(db, { ...clauses, where: and(filter, clauses.where) }),
    show,
  );
}

function presentToOwner(row: Row): Announce {
  const deadline =
    row.askedAt && !row.expiredAt ? row.askedAt.getTime() + POST_AGE.answerDays * DAY : undefined;
  return {
    ...present(row),
    expires_at: deadline === undefined ? undefined : new Date(deadline).toISOString(),
  };
}

export function listCurrent(db: Database, userId: number, page: PageRequest): Promise<Page<Announce>> {
  return list(db, and(LISTED, eq(announces.userId, userId)), ORDERS.lastWritten, page);
}

export function listOwn(db: Database, userId: number, page: PageRequest): Promise<Page<Announce>> {
  return list(db, eq(announces.userId, userId), ORDERS.lastWritten, page, presentToOwner);
}

export function listFromSameOwner(
  db: Database,
  { id, user }: Announce,
  page: PageRequest,
): Promise<Page<Announce>> {
  return list(
    db,
    and(LISTED, isOfKind('offer'), eq(announces.userId, user.id), ne(announces.id, id)),
    ORDERS.lastWritten,
    page,
  );
}

export function listForReview(
  db: Database,
  moderatorId: number,
  status: AnnounceStatus,
  page: PageRequest,
): Promise<Page<Announce>> {
  return list(db, and(eq(announces.status, status), reviewedBy(moderatorId)), ORDERS.longestWaiting, page);
}

/** Someone else's post is not found. */
export async function readOwnPost(db: Database, id: number, ownerId: number): Promise<Row> {
  const [row] = await selectRows(db).where(and(eq(announces.id, id), eq(announces.userId, ownerId)));
  return found(row);
}

/** Until it is accepted, and while its owner is suspended, a post exists only for its owner and the moderators. */
export async function findAnnounce(
  db: Database,
  id: number,
  viewer: Caller | undefined,
): Promise<Announce | undefined> {
  const [row] = await select(db, { where: eq(announces.id, id), orderBy: [], limit: 1 });
  if (!row) return undefined;
  return isPublic(row) || viewer?.role === 'moderator' || row.userId === viewer?.id
    ? present(row)
    : undefined;
}
