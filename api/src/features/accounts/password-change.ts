import { createLink, readLink, revokeLaterRecoveries, revokeLinks, type Link } from '../../auth/links';
import { INVALID_LINK } from '../../auth/problems';
import { closeSessions, type Caller } from '../../auth/sessions';
import type { Account } from '../../auth/tables';
import { lockCaller } from '../../auth/write-as';
import type { Database } from '../../database/database';
import { transact } from '../../database/transaction';
import { ApiError } from '../../http/api-error';
import type { Services, Write } from '../../services';
import { linkUrl } from './link-url';
import { addressChangeMail, passwordChangedMail, resetMail } from './mails';
import { hashPassword } from './passwords';
import { findAccountByEmail, lockAccount, moveAccount, updateAccount } from './queries';

/** Does nothing for an address that has no account to sign in to. */
export async function mailResetLink(
  { db, mailer, siteUrl }: Services,
  email: string,
  from?: string,
): Promise<void> {
  const known = await findAccountByEmail(db, email);
  if (!known) return;
  await db.transaction(async (tx) => {
    const account = await lockAccount(tx, known.id);
    if (account.email !== email || account.passwordHash === null) return;
    const link = { purpose: 'reset-password', userId: account.id, email } as const;
    const token = await createLink(tx, link);
    await mailer.queue(tx, account.id, resetMail(linkUrl(siteUrl(), 'reset-password', token, from)), email);
  });
}

/** Whoever knew the old password keeps nothing: no login, no link, no change of address under way. */
async function replacePassword(
  services: Services,
  password: string,
  lock: (tx: Write) => Promise<Account>,
  keptSessionId?: number,
): Promise<Account> {
  const passwordHash = await hashPassword(password);
  const { mailer, siteUrl } = services;
  return transact(services, async (tx) => {
    const { id, email } = await lock(tx);
    await revokeLinks(tx, id, email);
    await mailer.queue(tx, id, passwordChangedMail(`${siteUrl()}/auth/forgot-password`), email);
    const account = await updateAccount(tx, id, { passwordHash, pendingEmail: null });
    await closeSessions(tx, id, keptSessionId);
    return account;
  });
}

export function changePassword(services: Services, caller: Caller, password: string): Promise<Account> {
  return replacePassword(services, password, (tx) => lockCaller(tx, caller), caller.sessionId);
}

export function readResetLink(db: Database, token: string): Promise<Link> {
  return readLink(db, ['reset-password', 'recover-account'], token);
}

export async function resetPassword(services: Services, token: string, password: string): Promise<Account> {
  const { userId } = await readResetLink(services.db, token);
  return replacePassword(services, password, async (tx) => {
    const account = await lockAccount(tx, userId);
    // Read again under the lock, so that of two simultaneous uses only one succeeds.
    const link = await readResetLink(tx, token);
    if (link.purpose === 'recover-account') {
      await revokeLaterRecoveries(tx, link);
      return moveAccount(tx, account, { email: link.email });
    }
    if (account.email !== link.email) throw new ApiError(INVALID_LINK);
    return account;
  });
}

/** Moving an account takes no password, so its old address gets a way to undo that. */
export async function warnOldAddress(
  tx: Write,
  { id: userId, email }: Account,
  newAddress: string,
): Promise<void> {
  const { mailer, siteUrl } = tx.services;
  const token = await createLink(tx, { purpose: 'recover-account', userId, email });
  const letter = addressChangeMail(newAddress, linkUrl(siteUrl(), 'reset-password', token));
  await mailer.queue(tx, userId, letter, email);
}
