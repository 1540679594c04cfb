import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { users } from '../../auth/tables';
import { only, type Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { ApiError, found } from '../../http/api-error';
import type { Write } from '../../services';
import { announces } from '../announces/tables';
import { checkMayWrite } from './may-write';
import { ALREADY_GIVEN, OWN_ANNOUNCE, POST_UNAVAILABLE, RECEIVER_NOT_OWNER } from './problems';
import { publishConversations, publishNewConversation, publishTo } from './publish';
import { involves, sideOf, type ConversationRow } from './sides';
import { conversations, type AnnounceSnapshot } from './tables';

type AnnounceRow = typeof announces.$inferSelect;

function snapshotOf({ title, city, country, postalCode, createdAt, picture }: AnnounceRow): AnnounceSnapshot {
  return { title, city, country, postal_code: postalCode, created_at: createdAt.toISOString(), picture };
}

/** A conversation shows its post as it was last public, and whether it still is. */
export async function followPosts(tx: Write, postIds: number[], saved?: AnnounceRow): Promise<void> {
  const isAbout = inArray(conversations.announceId, postIds);
  if (saved?.status === 'accepted') {
    await tx
      .update(conversations)
      .set({ announceSnapshot: snapshotOf(saved) })
      .where(isAbout);
  }
  const about = await tx.select({ id: conversations.id }).from(conversations).where(isAbout);
  publishConversations(
    tx,
    about.map(({ id }) => id),
  );
}

interface Party {
  id: number;
  userId: number;
}

const isOwn = ({ id, userId }: Given<Party>): SQL | undefined =>
  and(eq(conversations.id, id), involves(userId));
const selectOwn = prepared((db, given: Given<Party>) => db.select().from(conversations).where(isOwn(given)));
const lockOwn = prepared((db, given: Given<Party>) =>
  db.select().from(conversations).where(isOwn(given)).for('update'),
);

/** Someone else's conversation is not found. The lock lasts until the transaction ends. */
export async function lockConversation(tx: Database, id: number, userId: number): Promise<ConversationRow> {
  const [row] = await lockOwn(tx, { id, userId });
  return found(row);
}

/** Someone else's conversation is not found. */
export async function readOtherParty(db: Database, id: number, userId: number): Promise<number> {
  const [row] = await selectOwn(db, { id, userId });
  const conversation = found(row);
  return conversation[sideOf(conversation, userId).other];
}

interface Opening {
  announceId: number;
  creatorId: number;
  receiverId: number;
  createdAt?: Date;
}

/** A member has one conversation for each post: asking again returns it. */
export async function openConversation(tx: Write, opening: Opening): Promise<{ id: number; isNew: boolean }> {
  const { announceId, creatorId, receiverId, createdAt } = opening;
  // The lock makes simultaneous requests take turns, and keeps an edit from missing the new snapshot.
  const [announce] = await tx.select().from(announces).where(eq(announces.id, announceId)).for('update');
  const [existing] = await tx
    .select()
    .from(conversations)
    .where(and(eq(conversations.announceId, announceId), eq(conversations.creatorId, creatorId)));
  if (existing?.receiverId === receiverId) return { id: existing.id, isNew: false };

  if (announce?.userId === creatorId) throw new ApiError(OWN_ANNOUNCE, { field: 'receiver_id' });
  if (announce?.status !== 'accepted') throw new ApiError(POST_UNAVAILABLE);
  const owner = only(await tx.select().from(users).where(eq(users.id, announce.userId)));
  if (owner.suspendedAt) throw new ApiError(POST_UNAVAILABLE);
  if (owner.id !== receiverId) throw new ApiError(RECEIVER_NOT_OWNER, { field: 'receiver_id' });
  if (announce.availability === 'given') throw new ApiError(ALREADY_GIVEN);
  await checkMayWrite(tx, creatorId, receiverId);
  const values = { ...opening, activeAt: createdAt, announceSnapshot: snapshotOf(announce) };
  const { id } = only(await tx.insert(conversations).values(values).returning());
  publishNewConversation(tx, id);
  return { id, isNew: true };
}

export async function markRead(tx: Write, id: number, readerId: number): Promise<void> {
  const conversation = await lockConversation(tx, id, readerId);
  const { unread, remindAt, reminded } = sideOf(conversation, readerId);
  if (conversation[unread] === 0) return;
  await tx
    .update(conversations)
    .set({ [unread]: 0, [remindAt]: null, [reminded]: false })
    .where(eq(conversations.id, id));
  publishTo(tx, readerId, id);
}

export async function countUnread(db: Database, userId: number): Promise<number> {
  const { creatorId, creatorUnread, receiverUnread } = conversations;
  const own = sql`case when ${creatorId} = ${userId} then ${creatorUnread} else ${receiverUnread} end`;
  const total = sql`coalesce(sum(${own}), 0)`.mapWith(Number);
  return only(await db.select({ total }).from(conversations).where(involves(userId))).total;
}
