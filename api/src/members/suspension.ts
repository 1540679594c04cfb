import { and, eq, isNull } from 'drizzle-orm';
import { updateAccount, type Account } from '../accounts/queries';
import type { Database } from '../database/database';
import { users } from '../database/schema';
import { ApiError, found } from '../http/api-error';
import type { Services } from '../services';
import { reinstatementMail, suspensionMail } from './mails';

/** Two moderators who decide at once take turns, so she is mailed once. */
async function lockMember(tx: Database, id: number): Promise<Account> {
  const [account] = await tx
    .select()
    .from(users)
    .where(and(eq(users.id, id), isNull(users.deletedAt)))
    .for('no key update');
  return found(account);
}

/** A repeat changes nothing, unless it gives another reason. */
export async function suspend(services: Services, id: number, reason: string | undefined): Promise<void> {
  await services.db.transaction(async (tx) => {
    const { role, suspendedAt, suspensionReason } = await lockMember(tx, id);
    if (role === 'moderator') throw new ApiError('moderator_not_suspendable');
    if (suspendedAt && (!reason || reason === suspensionReason)) return;
    await updateAccount(tx, id, { suspendedAt: suspendedAt ?? new Date(), suspensionReason: reason ?? null });
    await services.mailer.queue(tx, id, suspensionMail(services.siteUrl(), reason));
  });
  services.push.endMember(id);
}

export async function liftSuspension(services: Services, id: number): Promise<void> {
  await services.db.transaction(async (tx) => {
    if (!(await lockMember(tx, id)).suspendedAt) return;
    await updateAccount(tx, id, { suspendedAt: null, suspensionReason: null });
    await services.mailer.queue(tx, id, reinstatementMail(services.siteUrl()));
  });
}
