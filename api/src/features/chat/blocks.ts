import type { BlockedMember } from '@bouture/shared/contract';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { users } from '../../auth/tables';
import { only, type Database } from '../../database/database';
import { ApiError } from '../../http/api-error';
import { readPage, type Order, type Page, type PageClauses, type PageRequest } from '../../http/paging';
import { NOT_FOUND } from '../../http/problems';
import type { Write } from '../../services';
import { checkNoneLeft } from './may-write';
import { publishTo } from './publish';
import { between } from './sides';
import { blocks, conversations } from './tables';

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

function theBlock(blockerId: number, blockedId: number): SQL | undefined {
  return and(eq(blocks.blockerId, blockerId), eq(blocks.blockedId, blockedId));
}

export function neitherBlocks(one: number, other: PgColumn): SQL {
  const { blockerId, blockedId } = blocks;
  return sql`not exists (select from ${blocks} where (${blockerId}, ${blockedId}) in ((${one}, ${other}), (${other}, ${one})))`;
}

function select(
  db: Database,
  blockerId: number,
  where: SQL | undefined,
  clauses?: PageClauses,
): Promise<Row[]> {
  const query = db
    .select({ id: users.id, name: users.name, blockedAt: blocks.createdAt })
    .from(blocks)
    .innerJoin(users, eq(users.id, blocks.blockedId))
    .where(and(eq(blocks.blockerId, blockerId), where));
  return clauses ? query.orderBy(...clauses.orderBy).limit(clauses.limit) : query;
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
  return readPage(LATEST, page, (clauses) => select(db, blockerId, clauses.where, clauses), present);
}

/** A member who has no conversation with the blocker is not found: the answer would give a name for any id. */
export async function blockMember(
  tx: Write,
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
  if (shared.length === 0) throw new ApiError(NOT_FOUND);
  await checkNoneLeft(tx, [blockerId, blockedId]);
  const [existing] = await tx.select().from(blocks).where(theBlock(blockerId, blockedId)).for('update');
  if (!existing) {
    await tx.insert(blocks).values({ blockerId, blockedId });
    publishTo(tx, blockerId, between(blockerId, blockedId));
  }
  return {
    member: present(only(await select(tx, blockerId, eq(blocks.blockedId, blockedId)))),
    isNew: !existing,
  };
}

export async function unblockMember(tx: Write, blockerId: number, blockedId: number): Promise<void> {
  const lifted = await tx.delete(blocks).where(theBlock(blockerId, blockedId)).returning();
  if (lifted.length > 0) publishTo(tx, blockerId, between(blockerId, blockedId));
}
