import { and, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import { reports, users } from '../database/schema';

export const IS_ACTIVE_MODERATOR = and(
  sql`${users.role} = 'moderator'`,
  isNull(users.suspendedAt),
  isNull(users.deletedAt),
);

/**
 * The reports that exist for this moderator. One against her is left to the others, so that she can neither
 * close it nor learn who wrote it. When there is no other, it is hers, or nobody would ever read it.
 */
export function reportsHandledBy(moderatorId: number): SQL | undefined {
  const others = sql`select from ${users} where ${and(IS_ACTIVE_MODERATOR, ne(users.id, moderatorId))}`;
  return or(ne(reports.memberId, moderatorId), sql`not exists (${others})`);
}
