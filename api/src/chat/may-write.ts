import { and, inArray, isNotNull } from 'drizzle-orm';
import type { Database } from '../database/database';
import { blocks, users } from '../database/schema';
import { ApiError } from '../http/api-error';

/** The caller counts too: her account may have been deleted while her request was under way. */
export async function checkNoneLeft(db: Database, memberIds: number[]): Promise<void> {
  const left = await db.$count(users, and(inArray(users.id, memberIds), isNotNull(users.deletedAt)));
  if (left > 0) throw new ApiError('member_left');
}

/** A block silences both members, so that nobody writes to someone who cannot answer. */
export async function checkMayWrite(db: Database, senderId: number, readerId: number): Promise<void> {
  const pair = [senderId, readerId];
  await checkNoneLeft(db, pair);
  const standing = await db
    .select()
    .from(blocks)
    .where(and(inArray(blocks.blockerId, pair), inArray(blocks.blockedId, pair)));
  if (standing.some(({ blockerId }) => blockerId === senderId)) throw new ApiError('member_blocked');
  if (standing.length > 0) throw new ApiError('member_unreachable');
}
