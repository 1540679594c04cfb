import { IS_ACTIVE_MODERATOR } from '../../auth/moderators';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import type { Letter } from './mail';
import type { Mailer } from './mailer';

export async function mailOperator(
  { db, mailer }: { db: Database; mailer: Mailer },
  letter: Letter,
): Promise<void> {
  await db.transaction(async (tx) => {
    for (const { id } of await tx.select({ id: users.id }).from(users).where(IS_ACTIVE_MODERATOR))
      await mailer.queue(tx, id, letter);
  });
}
