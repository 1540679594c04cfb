import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../database/database';
import { prepared, type Given } from '../database/prepared';
import { blocks, users } from '../database/schema';
import { ApiError } from '../http/api-error';

type Pair = [number, number];

const selectPair = prepared((db, { one, other }: Given<{ one: number; other: number }>) =>
  db
    .select({ deletedAt: users.deletedAt, blockerId: blocks.blockerId })
    .from(users)
    .leftJoin(blocks, and(eq(blocks.blockerId, users.id), sql`${blocks.blockedId} in (${one}, ${other})`))
    .where(sql`${users.id} in (${one}, ${other})`),
);

/**
 * Returns those of the two who block the other.
 * The caller counts too: her account may have been deleted while her request was under way.
 */
export async function checkNoneLeft(db: Database, [one, other]: Pair): Promise<number[]> {
  const members = await selectPair(db, { one, other });
  if (members.some(({ deletedAt }) => deletedAt)) throw new ApiError('member_left');
  return members.flatMap(({ blockerId }) => blockerId ?? []);
}

/** A block silences both members, so that nobody writes to someone who cannot answer. */
export async function checkMayWrite(db: Database, senderId: number, readerId: number): Promise<void> {
  const blockers = await checkNoneLeft(db, [senderId, readerId]);
  if (blockers.includes(senderId)) throw new ApiError('member_blocked');
  if (blockers.length > 0) throw new ApiError('member_unreachable');
}
