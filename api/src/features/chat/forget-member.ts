import { and, eq, inArray, isNotNull, isNull, ne, not, notExists, or, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import type { Write } from '../../services';
import { releasePictures } from '../../services/pictures/lifecycle';
import { publishConversations } from './publish';
import { involves } from './sides';
import { blocks, conversations, messages } from './tables';

declare module '../../services/feature' {
  interface Feature {
    /** True in SQL while the feature needs this conversation whole, though its parties leave. */
    holdsConversation?: (tx: Write, conversationId: PgColumn) => SQL;
  }
}

const NO_PLACE = JSON.stringify({ city: '', country: '', postal_code: '' });

/** No party is left to read it, counting out the one who is leaving. */
function isDeserted(tx: Database, leavingId?: number): SQL {
  const isParty = or(eq(users.id, conversations.creatorId), eq(users.id, conversations.receiverId));
  const stays = and(isNull(users.deletedAt), leavingId === undefined ? undefined : ne(users.id, leavingId));
  return notExists(tx.select({ id: users.id }).from(users).where(and(isParty, stays)));
}

/**
 * In those of these conversations that no other feature holds, erases the pictures of members who have left, and the
 * conversation itself if it is deserted.
 */
async function eraseUnheld(tx: Write, which: SQL | undefined, leavingId?: number): Promise<void> {
  const holds = tx.services.features.flatMap(
    (feature) => feature.holdsConversation?.(tx, conversations.id) ?? [],
  );
  const isFree = and(which, ...holds.map(not));
  const free = tx.select({ id: conversations.id }).from(conversations).where(isFree);
  const isKept = and(inArray(messages.conversationId, free), isNotNull(messages.reportedPicture));
  const kept = await tx.select({ key: messages.reportedPicture }).from(messages).where(isKept);
  await releasePictures(
    tx,
    kept.map(({ key }) => key),
  );
  await tx.update(messages).set({ reportedPicture: null }).where(isKept);
  await tx.delete(conversations).where(and(isFree, isDeserted(tx, leavingId)));
}

/** For a locked conversation that a feature has just stopped holding. */
export async function releaseConversation(tx: Write, conversationId: number): Promise<void> {
  await eraseUnheld(tx, eq(conversations.id, conversationId));
}

/** The member's texts stay, for the other party. */
async function withdrawPictures(tx: Database, userId: number): Promise<void> {
  const chats = tx.select({ id: conversations.id }).from(conversations).where(involves(userId));
  await tx
    .update(messages)
    .set({ picture: null, pictureRemoved: true, reportedPicture: sql`${messages.picture}` })
    .where(
      and(
        inArray(messages.conversationId, chats),
        eq(messages.senderId, userId),
        isNotNull(messages.picture),
      ),
    );
}

/** The chats' part in deleting an account. */
export async function forgetMemberInChats(tx: Write, userId: number): Promise<void> {
  // Locked first, so that what follows sees a message under way, or the other party leaving at the same time.
  const locked = await tx
    .select({ id: conversations.id })
    .from(conversations)
    .where(involves(userId))
    .orderBy(conversations.id)
    .for('update');
  publishConversations(
    tx,
    locked.map(({ id }) => id),
  );
  await withdrawPictures(tx, userId);
  await tx.delete(blocks).where(or(eq(blocks.blockerId, userId), eq(blocks.blockedId, userId)));
  await eraseUnheld(tx, involves(userId), userId);
  // The title stays, to say what the chat was about. The place goes, since it says where the owner lives.
  await tx
    .update(conversations)
    .set({
      announceSnapshot: sql`(${conversations.announceSnapshot}::jsonb || ${NO_PLACE}::text::jsonb)::json`,
    })
    .where(eq(conversations.receiverId, userId));
}
