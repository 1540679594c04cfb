import type { Announce, AnnounceStatus } from '@bouture/shared/contract';
import { and, eq } from 'drizzle-orm';
import { refreshSnapshots } from '../chat/conversations';
import { only, type Database } from '../database/database';
import { announces } from '../database/schema';
import { ApiError, found } from '../http/api-error';
import { keepPicture, releasePicture } from '../pictures/lifecycle';
import { searchVector, sortKey } from '../search/search';
import type { Settings } from '../settings';

type Row = typeof announces.$inferSelect;
export type Post = Pick<Announce, 'title' | 'description' | 'category' | 'city' | 'country' | 'postal_code'>;

function columnsOf({
  title,
  description,
  category,
  city,
  country,
  postal_code: postalCode,
}: Post): Pick<
  Row,
  'title' | 'description' | 'category' | 'city' | 'country' | 'postalCode' | 'sortTitle' | 'search'
> {
  const search = searchVector(title, description, city, postalCode);
  return { title, description, category, city, country, postalCode, sortTitle: sortKey(title), search };
}

/** Even where posts are accepted at once, an edit cannot undo a moderator's rejection. */
export function statusAfterWriting({ moderation }: Settings, before?: AnnounceStatus): AnnounceStatus {
  return moderation === 'auto' && (before ?? 'accepted') === 'accepted' ? 'accepted' : 'pending';
}

export async function createPost(
  tx: Database,
  post: Post,
  rest: Pick<Row, 'userId' | 'picture' | 'status'> & { createdAt?: Date },
): Promise<Row> {
  await keepPicture(tx, rest.picture);
  const values = { ...columnsOf(post), ...rest, updatedAt: rest.createdAt };
  return only(await tx.insert(announces).values(values).returning());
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

async function change(tx: Database, before: Row, changes: Partial<Row>): Promise<void> {
  // Reviews take `updatedAt` for the version, so it advances even within a millisecond.
  const updatedAt = new Date(Math.max(Date.now(), before.updatedAt.getTime() + 1));
  const after = only(
    await tx
      .update(announces)
      .set({ ...changes, updatedAt })
      .where(eq(announces.id, before.id))
      .returning(),
  );
  if (after.status === 'accepted') await refreshSnapshots(tx, after);
}

export async function editPost(
  tx: Database,
  before: Row,
  post: Post,
  { picture, status }: { picture: string | undefined; status: AnnounceStatus },
): Promise<void> {
  await change(tx, before, { ...columnsOf(post), picture, status, rejectionReason: null });
  await keepPicture(tx, picture);
  if (picture) await releasePicture(tx, before.picture);
}

export async function deletePost(tx: Database, { id, picture }: Row): Promise<void> {
  await tx.delete(announces).where(eq(announces.id, id));
  await releasePicture(tx, picture);
}

interface Decision {
  status: 'accepted' | 'rejected';
  updated_at: string;
  reason?: string | undefined;
}

/** A decision holds only for the version that the moderator read. */
export async function reviewPost(
  tx: Database,
  before: Row,
  { status, reason, updated_at }: Decision,
): Promise<void> {
  if (Date.parse(updated_at) !== before.updatedAt.getTime()) throw new ApiError('changed_meanwhile');
  await change(tx, before, { status, rejectionReason: status === 'rejected' && reason ? reason : null });
}
