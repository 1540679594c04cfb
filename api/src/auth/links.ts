import { RETENTION } from '@bouture/shared/contract';
import { and, eq, gt, gte, inArray, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../database/database';
import { ApiError } from '../http/api-error';
import { DAY, fromNow, MINUTE } from '../system/durations';
import { hashToken, randomToken } from '../system/signing';
import { INVALID_LINK } from './problems';
import { emailLinks } from './tables';

export const LINK_LIFETIME_DAYS = RETENTION.linkDays;
export const RESET_LIFETIME_MINUTES = RETENTION.resetLinkMinutes;

export type Link = typeof emailLinks.$inferSelect;

/** From the moment when the link's mail leaves. */
const LIFETIMES: Record<Link['purpose'], number> = {
  'verify-email': LINK_LIFETIME_DAYS * DAY,
  'recover-account': LINK_LIFETIME_DAYS * DAY,
  'reset-password': RESET_LIFETIME_MINUTES * MINUTE,
};

/** Recovery links expire in the order in which they were made. */
const recoveriesFrom = ({ userId, expiresAt }: Link): SQL | undefined =>
  and(
    eq(emailLinks.userId, userId),
    eq(emailLinks.purpose, 'recover-account'),
    gte(emailLinks.expiresAt, expiresAt),
  );

/** Returns the token, of which only the hash is kept. Earlier links stay valid: mails arrive late and out of order. */
export async function createLink(
  tx: Database,
  link: Pick<Link, 'purpose' | 'userId' | 'email'>,
): Promise<string> {
  const token = randomToken();
  await tx
    .insert(emailLinks)
    .values({ ...link, tokenHash: hashToken(token), expiresAt: fromNow(LIFETIMES[link.purpose]) });
  return token;
}

/** Gives the link at this URL its whole lifetime again, as its mail leaves. A revoked link stays revoked. */
export async function renewLink(db: Database, url: string): Promise<void> {
  const token = /\?token=([\w-]+)/.exec(url)?.[1];
  if (!token) return;
  const isThisLink = eq(emailLinks.tokenHash, hashToken(token));
  const [link] = await db.select().from(emailLinks).where(isThisLink);
  if (!link) return;
  const delay = fromNow(LIFETIMES[link.purpose]).getTime() - link.expiresAt.getTime();
  if (delay <= 0) return;
  await db
    .update(emailLinks)
    .set({ expiresAt: sql`${emailLinks.expiresAt} + make_interval(secs => ${delay / 1000})` })
    // The later recoveries move too, or an intruder's could come to outrank the owner's.
    .where(link.purpose === 'recover-account' ? recoveriesFrom(link) : isThisLink);
}

/** A link that was made for another purpose is as invalid as an expired one. */
export async function readLink(db: Database, purposes: Link['purpose'][], token: string): Promise<Link> {
  const [link] = await db
    .select()
    .from(emailLinks)
    .where(
      and(
        eq(emailLinks.tokenHash, hashToken(token)),
        inArray(emailLinks.purpose, purposes),
        gt(emailLinks.expiresAt, new Date()),
      ),
    );
  if (!link) throw new ApiError(INVALID_LINK);
  return link;
}

/**
 * For a new password or a new address. Two kinds of link stay valid: those that verify the present address,
 * and those that bring back a former one, which an intruder must not be able to cancel.
 */
export async function revokeLinks(tx: Database, userId: number, email: string): Promise<void> {
  const isStale = or(
    eq(emailLinks.purpose, 'reset-password'),
    and(eq(emailLinks.purpose, 'verify-email'), ne(emailLinks.email, email)),
    and(eq(emailLinks.purpose, 'recover-account'), eq(emailLinks.email, email)),
  );
  await tx.delete(emailLinks).where(and(eq(emailLinks.userId, userId), isStale));
}

/** An intruder who moved the account twice holds a recovery link too, but a later one than the owner's. */
export async function revokeLaterRecoveries(tx: Database, link: Link): Promise<void> {
  await tx.delete(emailLinks).where(recoveriesFrom(link));
}
