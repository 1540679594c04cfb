import { IS_ACTIVE_MODERATOR } from '../../auth/moderators';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import type { Settings } from '../../system/settings';
import type { MailLog } from './delivery';
import type { Letter } from './mail';
import type { Mailer } from './mailer';

/** Mails the addresses of OPERATOR_EMAIL, or else the moderators. */
export async function mailOperator(
  { db, mailer, settings }: { db: Database; mailer: Mailer; settings: Pick<Settings, 'operatorEmails'> },
  letter: Letter,
  log: MailLog,
): Promise<void> {
  await db.transaction(async (tx) => {
    for (const address of settings.operatorEmails) await mailer.queueTo(tx, address, letter);
    if (settings.operatorEmails.length > 0) return;

    const moderators = await tx.select({ id: users.id }).from(users).where(IS_ACTIVE_MODERATOR);
    for (const { id } of moderators) await mailer.queue(tx, id, letter);
    if (moderators.length === 0)
      log.error(`Nobody could be told "${letter.en.subject}": set OPERATOR_EMAIL, or name a moderator.`);
  });
}
