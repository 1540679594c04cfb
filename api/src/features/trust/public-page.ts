import type { PublicMember } from '@bouture/shared/contract';
import { and, eq, exists, isNotNull, isNull, notExists, or, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Caller } from '../../auth/sessions';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import { announces } from '../announces/tables';
import { between } from '../chat/sides';
import { conversations } from '../chat/tables';
import { adoptions } from './tables';

/** The name of someone who never published is not public, or any id would give a name. */
async function isKnownTo(db: Database, id: number, viewer: Caller | undefined): Promise<boolean> {
  if (viewer?.id === id || viewer?.role === 'moderator') return true;
  if ((await db.$count(announces, and(eq(announces.userId, id), eq(announces.status, 'accepted')))) > 0)
    return true;
  return viewer !== undefined && (await db.$count(conversations, between(id, viewer.id))) > 0;
}

/** Her offers that are marked given, and the plants that she handed over for a wanted post or one since deleted. */
async function countGiven(db: Database, id: number): Promise<number> {
  const isGiven = and(
    eq(announces.userId, id),
    eq(announces.kind, 'offer'),
    eq(announces.availability, 'given'),
    eq(announces.status, 'accepted'),
  );
  const counted = db
    .select({ id: announces.id })
    .from(conversations)
    .innerJoin(announces, and(eq(announces.id, conversations.announceId), isGiven))
    .where(eq(conversations.id, adoptions.conversationId));
  return (
    (await db.$count(announces, isGiven)) +
    (await db.$count(adoptions, and(eq(adoptions.giverId, id), notExists(counted))))
  );
}

/** Suspending a member withdraws her thanks. */
function countThanks(db: Database, id: number): Promise<number> {
  const thanked = (reader: PgColumn, date: PgColumn, sender: PgColumn): SQL | undefined =>
    and(
      eq(reader, id),
      isNotNull(date),
      exists(sql`(select from ${users} where ${users.id} = ${sender} and ${users.suspendedAt} is null)`),
    );
  const { giverId, adopterId, giverThankedAt, adopterThankedAt } = adoptions;
  return db.$count(
    adoptions,
    or(thanked(giverId, giverThankedAt, adopterId), thanked(adopterId, adopterThankedAt, giverId)),
  );
}

export async function findPublicMember(
  db: Database,
  id: number,
  viewer: Caller | undefined,
): Promise<PublicMember | undefined> {
  const [member] = await db
    .select()
    .from(users)
    .where(and(eq(users.id, id), isNull(users.deletedAt), isNull(users.suspendedAt)));
  if (!member || !(await isKnownTo(db, id, viewer))) return undefined;
  return {
    id,
    name: member.name,
    joined: member.createdAt.toISOString().slice(0, 7),
    given_count: await countGiven(db, id),
    thanks_count: await countThanks(db, id),
  };
}
