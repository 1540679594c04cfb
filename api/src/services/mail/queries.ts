import { and, eq, lte, sql } from 'drizzle-orm';
import { users } from '../../auth/tables';
import { nowPlus, type Database } from '../../database/database';
import { readSiteProfile } from '../site/profile';
import { inBothLanguages, type Mail } from './mail';
import { queuedMails } from './tables';

export type QueuedMail = typeof queuedMails.$inferSelect;

/** Takes the mail that has waited longest, of those tried least, and hides it from other senders for `lease`. */
export async function claimMail(db: Database, lease: number): Promise<QueuedMail | undefined> {
  const next = db
    .select({ id: queuedMails.id })
    .from(queuedMails)
    .where(lte(queuedMails.sendAt, nowPlus(1)))
    .orderBy(queuedMails.attempts, queuedMails.id)
    .limit(1)
    .for('update', { skipLocked: true });
  const [claimed] = await db
    .update(queuedMails)
    .set({ sendAt: nowPlus(lease), attempts: sql`${queuedMails.attempts} + 1` })
    .where(eq(queuedMails.id, next))
    .returning();
  return claimed;
}

/** In the member's present language, or in both for no member. Undefined if the member has left, and no address was named. */
export async function addressMail(db: Database, queued: QueuedMail): Promise<Mail | undefined> {
  const { userId, address, letter, uuid, queuedAt } = queued;
  const envelope = { site: await readSiteProfile(db), uuid, queuedAt };
  if (userId === null)
    return address ? { ...inBothLanguages(letter), to: address, language: 'mul', ...envelope } : undefined;
  const [member] = await db.select().from(users).where(eq(users.id, userId));
  if (!member || (member.deletedAt && address === null)) return undefined;
  const { language, email } = member;
  return { ...letter[language], to: address ?? email, language, ...envelope };
}

export async function postponeMail(db: Database, { id, attempts }: QueuedMail, pause: number): Promise<void> {
  await db
    .update(queuedMails)
    .set({ sendAt: nowPlus(pause) })
    .where(and(eq(queuedMails.id, id), eq(queuedMails.attempts, attempts)));
}

export async function removeMail(db: Database, { id }: QueuedMail): Promise<void> {
  await db.delete(queuedMails).where(eq(queuedMails.id, id));
}
