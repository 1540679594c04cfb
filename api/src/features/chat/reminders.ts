import { conversationPath } from '@bouture/shared/contract';
import { and, eq, inArray, isNull, lte, notExists } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import type { Services } from '../../services';
import { updateAccount } from '../accounts/queries';
import { unsubscribeUrl } from '../accounts/unsubscribe';
import { unreadMail } from './mails';
import { SIDES, type Side } from './sides';
import { blocks, conversations } from './tables';

const BATCH = 100;

const reader = alias(users, 'reader');
const sender = alias(users, 'sender');

/** Reads the index of the reminders that wait, never the table. One being written in is left for the next run. */
async function claimDue(tx: Database, { remindAt }: Side): Promise<number[]> {
  const due = await tx
    .select({ id: conversations.id })
    .from(conversations)
    .where(lte(conversations[remindAt], new Date()))
    .orderBy(conversations[remindAt])
    .limit(BATCH)
    .for('update', { skipLocked: true });
  const ids = due.map(({ id }) => id);
  if (ids.length > 0)
    await tx
      .update(conversations)
      .set({ [remindAt]: null })
      .where(inArray(conversations.id, ids));
  return ids;
}

async function queueMails(services: Services, tx: Database, side: Side, ids: number[]): Promise<void> {
  const { mailer, siteUrl } = services;
  const block = tx
    .select()
    .from(blocks)
    .where(and(eq(blocks.blockerId, reader.id), eq(blocks.blockedId, sender.id)));
  const wanted = await tx
    .select({
      id: conversations.id,
      announce: conversations.announceSnapshot,
      count: conversations[side.unread],
      readerId: reader.id,
      from: { name: sender.name, deletedAt: sender.deletedAt },
    })
    .from(conversations)
    .innerJoin(reader, eq(reader.id, conversations[side.self]))
    .innerJoin(sender, eq(sender.id, conversations[side.other]))
    .where(
      and(
        inArray(conversations.id, ids),
        eq(reader.unreadMail, true),
        isNull(reader.suspendedAt),
        isNull(reader.deletedAt),
        isNull(sender.suspendedAt),
        notExists(block),
      ),
    );
  for (const { id, announce, count, readerId, from } of wanted) {
    const letter = unreadMail({
      sender: from.deletedAt ? undefined : from.name,
      plant: announce.title,
      count,
      conversationUrl: `${siteUrl()}${conversationPath(id)}`,
      unsubscribe: unsubscribeUrl(services, 'unread', readerId),
    });
    await mailer.queue(tx, readerId, letter);
    await tx
      .update(conversations)
      .set({ [side.reminded]: true })
      .where(eq(conversations.id, id));
  }
}

/** One transaction takes a reminder and queues its mail, so neither a kill nor a second process repeats it. */
function remindBatch(services: Services, side: Side): Promise<boolean> {
  return services.db.transaction(async (tx) => {
    const ids = await claimDue(tx, side);
    if (ids.length > 0) await queueMails(services, tx, side, ids);
    return ids.length === BATCH;
  });
}

/** Mails each member who has left a message unread for ten minutes: once, until that conversation is read. */
export async function remindOfUnread(services: Services, stopping: AbortSignal): Promise<void> {
  for (const side of Object.values(SIDES)) {
    while (!stopping.aborted && (await remindBatch(services, side)));
  }
}

export async function stopReminders(db: Database, userId: number): Promise<void> {
  await updateAccount(db, userId, { unreadMail: false });
}
