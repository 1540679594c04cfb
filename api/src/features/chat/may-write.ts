import { and, eq, sql } from 'drizzle-orm';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { ApiError } from '../../http/api-error';
import { readSiteProfile } from '../../services/site/profile';
import { MEMBER_BLOCKED, MEMBER_UNREACHABLE, memberLeft } from './problems';
import { blocks } from './tables';

type Pair = [number, number];

const selectPair = prepared((db, { one, other }: Given<{ one: number; other: number }>) =>
  db
    .select({ deletedAt: users.deletedAt, suspendedAt: users.suspendedAt, blockerId: blocks.blockerId })
    .from(users)
    .leftJoin(blocks, and(eq(blocks.blockerId, users.id), sql`${blocks.blockedId} in (${one}, ${other})`))
    .where(sql`${users.id} in (${one}, ${other})`),
);

/** Returns the standing of each of the two; `blockerId` is set for one who blocks the other. */
export async function checkNoneLeft(db: Database, [one, other]: Pair): ReturnType<typeof selectPair> {
  const members = await selectPair(db, { one, other });
  if (members.some(({ deletedAt }) => deletedAt))
    throw new ApiError(memberLeft((await readSiteProfile(db)).name));
  return members;
}

/** Nobody writes to someone who cannot answer: a block silences both members, and so does a suspension. */
export async function checkMayWrite(db: Database, senderId: number, readerId: number): Promise<void> {
  const members = await checkNoneLeft(db, [senderId, readerId]);
  if (members.some(({ blockerId }) => blockerId === senderId)) throw new ApiError(MEMBER_BLOCKED);
  if (members.some(({ blockerId, suspendedAt }) => blockerId ?? suspendedAt))
    throw new ApiError(MEMBER_UNREACHABLE);
}
