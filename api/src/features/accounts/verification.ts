import { createLink, readLink, revokeLinks } from '../../auth/links';
import { INVALID_LINK } from '../../auth/problems';
import type { Account } from '../../auth/tables';
import { transact } from '../../database/transaction';
import { ApiError } from '../../http/api-error';
import type { Services, Write } from '../../services';
import { linkUrl } from './link-url';
import { verificationMail } from './mails';
import { lockAccount, moveAccount } from './queries';

/** The address of the account that still waits for its link to be opened, if any. */
export function addressToVerify(account: Account): string | null {
  return account.emailVerifiedAt ? account.pendingEmail : account.email;
}

export async function mailLink(tx: Write, userId: number, email: string, from?: string): Promise<void> {
  const { mailer, siteUrl } = tx.services;
  const token = await createLink(tx, { purpose: 'verify-email', userId, email });
  await mailer.queue(tx, userId, verificationMail(linkUrl(siteUrl(), 'verify-email', token, from)), email);
}

/** A link proves one address, and is not used up, so whoever opens it first spoils nothing. */
export function verifyEmail(services: Services, token: string): Promise<void> {
  return transact(services, async (tx) => {
    const link = await readLink(tx, ['verify-email'], token);
    const account = await lockAccount(tx, link.userId);
    if (link.email === addressToVerify(account)) {
      await moveAccount(tx, account, {
        email: link.email,
        pendingEmail: null,
        emailVerifiedAt: new Date(),
      });
      if (link.email !== account.email) await revokeLinks(tx, account.id, link.email);
    } else if (link.email !== account.email) {
      throw new ApiError(INVALID_LINK);
    }
    tx.afterCommit(() =>
      services.push.publish(account.id, 'email-verification-channel', 'email-verification.success', {
        user_id: account.id,
      }),
    );
  });
}
