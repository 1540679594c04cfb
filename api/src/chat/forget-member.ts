import { and, eq, exists, inArray, isNotNull, ne, or, sql } from 'drizzle-orm';
import type { Database } from '../database/database';
import { blocks, conversations, messages, users } from '../database/schema';
import { releasePicture } from '../pictures/lifecycle';
import { involves } from './conversations';

const NO_PLACE = JSON.stringify({ city: '', country: '', postal_code: '' });

/** Her texts stay, for the other party. */
async function removePictures(tx: Database, userId: number): Promise<void> {
  const hers = tx.select({ id: conversations.id }).from(conversations).where(involves(userId));
  const pictured = and(
    inArray(messages.conversationId, hers),
    eq(messages.senderId, userId),
    isNotNull(messages.picture),
  );
  for (const { picture } of await tx.select({ picture: messages.picture }).from(messages).where(pictured)) {
    await releasePicture(tx, picture);
  }
  await tx.update(messages).set({ picture: null, pictureRemoved: true }).where(pictured);
}

/** The other party's pictures went with her own account. */
async function removeUnreadable(tx: Database, userId: number): Promise<number[]> {
  const isOther = and(
    or(eq(users.id, conversations.creatorId), eq(users.id, conversations.receiverId)),
    ne(users.id, userId),
  );
  const otherHasLeft = exists(
    tx
      .select()
      .from(users)
      .where(and(isOther, isNotNull(users.deletedAt))),
  );
  const removed = await tx
    .delete(conversations)
    .where(and(involves(userId), otherHasLeft))
    .returning({ id: conversations.id });
  return removed.map(({ id }) => id);
}

/**
 * The chats' part in deleting an account. Returns the ids to give `publishConversations` after the commit.
 * Call it after deleting her posts and before emptying her row: every writer takes its locks in that order.
 */
export async function forgetMemberInChats(tx: Database, userId: number): Promise<number[]> {
  // Locked first, so that what follows sees a message under way, or the other party leaving at the same time.
  const hers = await tx
    .select({ id: conversations.id })
    .from(conversations)
    .where(involves(userId))
    .orderBy(conversations.id)
    .for('update');
  await removePictures(tx, userId);
  await tx.delete(blocks).where(or(eq(blocks.blockerId, userId), eq(blocks.blockedId, userId)));
  const removed = new Set(await removeUnreadable(tx, userId));
  // A plant's title tells what a chat was about; its place tells where she lives.
  await tx
    .update(conversations)
    .set({
      announceSnapshot: sql`(${conversations.announceSnapshot}::jsonb || ${NO_PLACE}::text::jsonb)::json`,
    })
    .where(eq(conversations.receiverId, userId));
  return hers.map(({ id }) => id).filter((id) => !removed.has(id));
}
