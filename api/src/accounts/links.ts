import { and, eq, gt, gte, inArray, ne, or } from 'drizzle-orm';
import type { Database } from '../database/database';
import { emailLinks } from '../database/schema';
import { fromNow } from '../durations';
import { ApiError } from '../http/api-error';
import { hashToken, randomToken } from '../signing';

export type Link = typeof emailLinks.$inferSelect;

/** Returns the token, of which only the hash is kept. Earlier links stay valid: mails arrive late and out of order. */
export async function createLink(
  tx: Database,
  link: Pick<Link, 'purpose' | 'userId' | 'email'>,
  lifetime: number,
): Promise<string> {
  const token = randomToken();
  await tx.insert(emailLinks).values({ ...link, tokenHash: hashToken(token), expiresAt: fromNow(lifetime) });
  return token;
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
  if (!link) throw new ApiError('invalid_link');
  return link;
}

/**
 * For a new password or a new address. Of her links there remain those that verify the address she now has,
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

/** An intruder who moved the account twice holds a recovery link too, but a later one than hers. */
export async function revokeLaterRecoveries(tx: Database, { userId, expiresAt }: Link): Promise<void> {
  const isLater = and(eq(emailLinks.purpose, 'recover-account'), gte(emailLinks.expiresAt, expiresAt));
  await tx.delete(emailLinks).where(and(eq(emailLinks.userId, userId), isLater));
}
