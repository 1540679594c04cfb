import { and, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { reports, users } from '../database/schema';

export const IS_ACTIVE_MODERATOR = and(
  sql`${users.role} = 'moderator'`,
  isNull(users.suspendedAt),
  isNull(users.deletedAt),
);

/** What concerns a moderator is left to the others. When there is no other, it is hers, or nobody would see to it. */
export function isHandledBy(moderatorId: number, concerned: PgColumn): SQL | undefined {
  const others = sql`select from ${users} where ${and(IS_ACTIVE_MODERATOR, ne(users.id, moderatorId))}`;
  return or(ne(concerned, moderatorId), sql`not exists (${others})`);
}

/** The reports that exist for this moderator: she can neither close one against her, nor learn who wrote it. */
export function reportsHandledBy(moderatorId: number): SQL | undefined {
  return isHandledBy(moderatorId, reports.memberId);
}
