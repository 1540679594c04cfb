import type { BlockedMember } from '@bouture/shared/contract';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { only, type Database } from '../database/database';
import { blocks, conversations, users } from '../database/schema';
import { ApiError } from '../http/api-error';
import { readPage, type Order, type Page, type PageRequest, type Slice } from '../http/paging';
import { checkNoneLeft } from './may-write';

interface Row {
  id: number;
  name: string;
  blockedAt: Date;
}

const LATEST: Order<Row> = {
  by: [blocks.createdAt, blocks.blockedId],
  direction: 'desc',
  keyOf: (row) => row.blockedAt,
};

export function between(one: number, other: number): SQL {
  const { creatorId, receiverId } = conversations;
  return sql`(${creatorId}, ${receiverId}) in ((${one}, ${other}), (${other}, ${one}))`;
}

function theBlock(blockerId: number, blockedId: number): SQL | undefined {
  return and(eq(blocks.blockerId, blockerId), eq(blocks.blockedId, blockedId));
}

function select(db: Database, blockerId: number, where: SQL | undefined, slice?: Slice): Promise<Row[]> {
  const query = db
    .select({ id: users.id, name: users.name, blockedAt: blocks.createdAt })
    .from(blocks)
    .innerJoin(users, eq(users.id, blocks.blockedId))
    .where(and(eq(blocks.blockerId, blockerId), where));
  return slice ? query.orderBy(...slice.orderBy).limit(slice.limit) : query;
}

const present = ({ id, name, blockedAt }: Row): BlockedMember => ({
  id,
  name,
  blocked_at: blockedAt.toISOString(),
});

export function listBlocked(
  db: Database,
  blockerId: number,
  page: PageRequest,
): Promise<Page<BlockedMember>> {
  return readPage(LATEST, page, (slice) => select(db, blockerId, slice.where, slice), present);
}

/** A member with whom she has no conversation is not found: the answer would give a name for any id. */
export async function blockMember(
  tx: Database,
  blockerId: number,
  blockedId: number,
): Promise<{ member: BlockedMember; isNew: boolean }> {
  // Locked, so that no message slips in behind the block, and no block outlives a deleted account.
  const shared = await tx
    .select({ id: conversations.id })
    .from(conversations)
    .where(between(blockerId, blockedId))
    .orderBy(conversations.id)
    .for('update');
  if (shared.length === 0) throw new ApiError('not_found');
  await checkNoneLeft(tx, [blockerId, blockedId]);
  const [existing] = await tx.select().from(blocks).where(theBlock(blockerId, blockedId)).for('update');
  if (!existing) await tx.insert(blocks).values({ blockerId, blockedId });
  return {
    member: present(only(await select(tx, blockerId, eq(blocks.blockedId, blockedId)))),
    isNew: !existing,
  };
}

/** Returns whether she was blocked. */
export async function unblockMember(db: Database, blockerId: number, blockedId: number): Promise<boolean> {
  const lifted = await db.delete(blocks).where(theBlock(blockerId, blockedId)).returning();
  return lifted.length > 0;
}
