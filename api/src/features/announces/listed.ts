import type { AnnounceStatus, PostKind } from '@bouture/shared/contract';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { isHandledBy } from '../../auth/moderators';
import { users } from '../../auth/tables';
import { announces } from './tables';

/** Literals, not parameters, so that any plan can use the partial indexes. */
export const IS_OPEN = sql`${announces.status} = 'accepted' and ${announces.availability} <> 'given' and ${announces.expiredAt} is null`;

export const isOfKind = (kind: PostKind): SQL => eq(announces.kind, kind);

/** Read from the owner's row each time, so lifting a suspension brings the posts back as they were. */
export const OWNER_NOT_SUSPENDED = sql`(select ${users.suspendedAt} is null from ${users} where ${users.id} = ${announces.userId})`;

/** What the public lists show, each of its own kind. */
export const LISTED = sql`${IS_OPEN} and ${OWNER_NOT_SUSPENDED}`;

/** Whether anyone may open a post, and load its photos. Otherwise it is hidden. */
export function isPublic(post: { status: AnnounceStatus; ownerSuspendedAt: Date | null }): boolean {
  return post.status === 'accepted' && !post.ownerSuspendedAt;
}

/** The posts that are this moderator's to review. */
export function reviewedBy(moderatorId: number): SQL | undefined {
  return and(OWNER_NOT_SUSPENDED, isHandledBy(moderatorId, announces.userId));
}
