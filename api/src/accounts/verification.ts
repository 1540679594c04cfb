import { and, eq, gt } from 'drizzle-orm';
import type { Database } from '../database/database';
import { emailLinks } from '../database/schema';
import { DAY, fromNow } from '../durations';
import { ApiError } from '../http/api-error';
import type { Services } from '../services';
import { hashToken, randomToken } from '../signing';
import { LINK_LIFETIME_DAYS, verificationMail } from './mails';
import { lockAccount, updateAccount, type Account } from './queries';

/** The address of the account that still waits for its link to be opened, if any. */
export function addressToVerify(account: Account): string | null {
  return account.emailVerifiedAt ? account.pendingEmail : account.email;
}

/** Earlier links stay valid: mails arrive late and out of order. */
export async function mailLink(
  tx: Database,
  { mailer, siteUrl }: Services,
  userId: number,
  email: string,
): Promise<void> {
  const token = randomToken();
  const expiresAt = fromNow(LINK_LIFETIME_DAYS * DAY);
  await tx.insert(emailLinks).values({ tokenHash: hashToken(token), userId, email, expiresAt });
  await mailer.queue(tx, userId, verificationMail(`${siteUrl()}/auth/verify-email?token=${token}`), email);
}

/** A link proves one address, and is not used up, so whoever opens it first spoils nothing. */
export async function verifyEmail({ db, push }: Services, token: string): Promise<void> {
  const userId = await db.transaction(async (tx) => {
    const [link] = await tx
      .select()
      .from(emailLinks)
      .where(and(eq(emailLinks.tokenHash, hashToken(token)), gt(emailLinks.expiresAt, new Date())));
    if (!link) throw new ApiError('invalid_link');
    const account = await lockAccount(tx, link.userId);
    if (link.email === addressToVerify(account)) {
      await updateAccount(tx, account.id, {
        email: link.email,
        pendingEmail: null,
        emailVerifiedAt: new Date(),
      });
    } else if (link.email !== account.email) {
      throw new ApiError('invalid_link');
    }
    return account.id;
  });
  push.publish(userId, 'email-verification-channel', 'email-verification.success', { user_id: userId });
}
