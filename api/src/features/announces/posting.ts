import { PLANT_CHOICE, type AnnounceStatus, type Availability } from '@bouture/shared/contract';
import { and, eq, inArray } from 'drizzle-orm';
import { only, type Database } from '../../database/database';
import { ApiError, found } from '../../http/api-error';
import type { Write } from '../../services';
import { checkVersion, holdsAlready, nextVersion, type Versioned } from '../../services/editing/version';
import { forgetAnswers } from '../../services/idempotency/idempotency';
import { keepPicture, releasePictures } from '../../services/pictures/lifecycle';
import { identify } from '../../services/plants/identify';
import type { Settings } from '../../system/settings';
import { derivedFrom, type Derived } from './derived';
import { fieldColumns, fieldsOf, type FieldColumns, type Post } from './fields';
import { photosOf, type PhotoChoice } from './photos';
import { CHANGED_MEANWHILE, PHOTO_MISSING } from './problems';
import { announces, publications } from './tables';

declare module '../../services/feature' {
  interface Feature {
    /** Posts were edited, reviewed, marked or deleted. `saved` is the new version of one, if it has one. */
    onPostsChanged?: (tx: Write, postIds: number[], saved?: Row) => Promise<void>;
    /** A locked post has this availability now. `partnerId` is the member with whom its plant changed hands. */
    onAvailability?: (tx: Write, post: Row, partnerId: number | undefined) => Promise<void>;
    /** The keys of these posts' photos that the feature still shows, and will release itself. */
    keptPhotos?: (tx: Write, postIds: number[]) => Promise<string[]>;
    /** A moderator is about to delete the post for good, so the feature drops its copies. */
    onErasingPost?: (tx: Write, post: Row) => Promise<void>;
  }
}

type Row = typeof announces.$inferSelect;

/** The columns that hold what the owner wrote, and those that are worked out from it. */
function columnsOf(post: Post): FieldColumns & Derived & Pick<Row, 'plantChoice'> {
  return { ...fieldColumns(post), plantChoice: post.plant_choice ?? PLANT_CHOICE.auto, ...derivedFrom(post) };
}

/** Whatever its owner does to a post shows that it is current. */
const confirmed = (): Partial<Row> => ({
  confirmedAt: new Date(),
  askedAt: null,
  answerHash: null,
  expiredAt: null,
});

function checkHasPhoto({ kind = 'offer' }: Pick<Post, 'kind'>, picture: string | null): void {
  if (kind === 'offer' && picture === null) throw new ApiError(PHOTO_MISSING, { field: 'images' });
}

/** Even where posts are accepted at once, a banned plant waits, and an edit cannot undo a moderator's rejection. */
export function statusAfterWriting(
  { moderation }: Settings,
  post: Post,
  before: AnnounceStatus = 'accepted',
): AnnounceStatus {
  const isBanned = identify(post.title, post.plant_choice).banned !== undefined;
  return moderation === 'auto' && before === 'accepted' && !isBanned ? 'accepted' : 'pending';
}

export async function createPost(
  tx: Database,
  post: Post,
  rest: Pick<Row, 'userId' | 'picture' | 'status'> &
    Partial<Pick<Row, 'morePictures' | 'availability' | 'createdAt'>>,
): Promise<Row> {
  const { status, createdAt = new Date() } = rest;
  const dates = { createdAt, updatedAt: createdAt, publishedAt: status === 'accepted' ? createdAt : null };
  checkHasPhoto(post, rest.picture);
  const values = { kind: post.kind, ...columnsOf(post), ...rest, ...dates };
  const row = only(await tx.insert(announces).values(values).returning());
  for (const key of photosOf(row)) await keepPicture(tx, key);
  if (row.publishedAt) await tx.insert(publications).values({ announceId: row.id });
  return row;
}

/** With `ownerId`, someone else's post is not found. */
export async function lockPost(tx: Database, id: number, ownerId?: number): Promise<Row> {
  const owned = ownerId === undefined ? undefined : eq(announces.userId, ownerId);
  const [row] = await tx
    .select()
    .from(announces)
    .where(and(eq(announces.id, id), owned))
    .for('update');
  return found(row);
}

async function tellOfChange(tx: Write, postIds: number[], saved?: Row): Promise<void> {
  for (const feature of tx.services.features) await feature.onPostsChanged?.(tx, postIds, saved);
}

/** For photos that these posts no longer have. Those that another feature still shows stay. */
export async function releasePhotos(tx: Write, postIds: number[], keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  const kept: string[] = [];
  for (const feature of tx.services.features) kept.push(...((await feature.keptPhotos?.(tx, postIds)) ?? []));
  await releasePictures(
    tx,
    keys.filter((key) => !kept.includes(key)),
  );
}

async function change(tx: Write, before: Row, changes: Partial<Row>): Promise<void> {
  const updatedAt = nextVersion(before.updatedAt);
  const after = only(
    await tx
      .update(announces)
      .set({ ...changes, updatedAt })
      .where(eq(announces.id, before.id))
      .returning(),
  );
  if (after.publishedAt && !before.publishedAt)
    await tx.insert(publications).values({ announceId: after.id });
  await tellOfChange(tx, [after.id], after);
}

interface Edit {
  fields: Partial<Omit<Post, 'kind'>> & Versioned;
  photos: PhotoChoice;
  /** The keys under which the new photos were stored. */
  stored: string[];
}

/** If the edit changes nothing, the post keeps its status and its version. */
export async function editPost(tx: Write, before: Row, { fields, photos, stored }: Edit): Promise<void> {
  const had = photosOf(before);
  // A photo that is gone is better explained by the newer version that dropped it.
  if (!photos.isAmong(had)) checkVersion(before, fields);
  const keys = photos.keys(had, stored);
  const [picture = null, ...morePictures] = keys;
  checkHasPhoto(before, picture);
  const post = { ...fieldsOf(before), kind: before.kind, plant_choice: before.plantChoice };
  const edited = { ...post, ...fields, plant_choice: fields.plant_choice ?? post.plant_choice };
  if (holdsAlready(edited, post) && holdsAlready(before, { picture, morePictures })) return;

  checkVersion(before, fields);
  const status = statusAfterWriting(tx.services.settings, edited, before.status);
  await change(tx, before, { ...columnsOf(edited), ...confirmed(), picture, morePictures, status });
  for (const key of stored) await keepPicture(tx, key);
  await releasePhotos(
    tx,
    [before.id],
    had.filter((key) => !keys.includes(key)),
  );
}

/** No moderator has anything new to read, so the post keeps its status, its version and its turn in the queue. */
export async function setAvailability(
  tx: Write,
  post: Row,
  availability: Availability,
  { partnerId, answerHash = null }: { partnerId?: number | undefined; answerHash?: string | null } = {},
): Promise<void> {
  await tx
    .update(announces)
    .set({ ...confirmed(), availability, answerHash })
    .where(eq(announces.id, post.id));
  for (const feature of tx.services.features)
    await feature.onAvailability?.(tx, { ...post, availability }, partnerId);
  await tellOfChange(tx, [post.id]);
}

/** For locked posts. It takes as many statements for a thousand as for one. */
export async function deletePosts(
  tx: Write,
  rows: Pick<Row, 'id' | 'picture' | 'morePictures'>[],
): Promise<void> {
  const ids = rows.map(({ id }) => id);
  await tx.delete(announces).where(inArray(announces.id, ids));
  await tellOfChange(tx, ids);
  await releasePhotos(tx, ids, rows.flatMap(photosOf));
  await forgetAnswers(tx, '/announces', ids);
}

/** Unlike its owner's deletion, a moderator's also erases the copies that other features keep. */
export async function deleteForGood(tx: Write, row: Row): Promise<void> {
  for (const feature of tx.services.features) await feature.onErasingPost?.(tx, row);
  await deletePosts(tx, [row]);
}

interface Decision {
  status: 'accepted' | 'rejected';
  updated_at: string;
  reason?: string | undefined;
}

/** A decision holds only for the version that the moderator read. */
export async function reviewPost(
  tx: Write,
  before: Row,
  { status, reason, updated_at }: Decision,
): Promise<void> {
  if (Date.parse(updated_at) !== before.updatedAt.getTime()) throw new ApiError(CHANGED_MEANWHILE);
  await change(tx, before, {
    status,
    rejectionReason: status === 'rejected' && reason ? reason : null,
    // Its time under review does not count against it.
    ...(status === 'accepted' && before.status !== 'accepted' && confirmed()),
    publishedAt: before.publishedAt ?? (status === 'accepted' ? new Date() : null),
  });
}
