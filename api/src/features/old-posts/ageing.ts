import { POST_AGE } from '@bouture/shared/contract';
import { and, eq, inArray, isNull, lte, sql, type SQL } from 'drizzle-orm';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import type { Services } from '../../services';
import { DAY, fromNow } from '../../system/durations';
import { hashToken, randomToken } from '../../system/signing';
import { LISTED } from '../announces/listed';
import { announces } from '../announces/tables';
import { stillThereMail } from './mail';

const BATCH = 100;

function isDueAQuestion(): SQL | undefined {
  const since = sql`coalesce(${announces.confirmedAt}, ${announces.publishedAt})`;
  return and(
    LISTED,
    isNull(announces.askedAt),
    lte(since, fromNow(-POST_AGE.askAfterDays * DAY).toISOString()),
  );
}

/** One mail for all of an owner's old posts. It is queued with the mark, so nothing expires without its question. */
async function ask({ mailer, siteUrl }: Services, tx: Database, userId: number): Promise<void> {
  // The owner's row first, as in any of her own writes.
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update');
  const due = await tx
    .select({ id: announces.id, kind: announces.kind, title: announces.title })
    .from(announces)
    .where(and(eq(announces.userId, userId), isDueAQuestion()))
    .orderBy(announces.id)
    .limit(BATCH)
    .for('no key update');
  const posts = due.map((post) => ({ ...post, token: randomToken() }));
  for (const { id, token } of posts)
    await tx
      .update(announces)
      .set({ askedAt: new Date(), answerHash: hashToken(token) })
      .where(eq(announces.id, id));
  if (posts.length > 0) await mailer.queue(tx, userId, stillThereMail(posts, siteUrl()));
}

async function askNext(services: Services): Promise<boolean> {
  const { db } = services;
  const due = await db
    .select({ userId: announces.userId })
    .from(announces)
    .where(isDueAQuestion())
    .limit(BATCH);
  for (const userId of new Set(due.map((post) => post.userId)))
    await db.transaction((tx) => ask(services, tx, userId));
  return due.length === BATCH;
}

async function expireNext(db: Database): Promise<boolean> {
  const unanswered = db
    .select({ id: announces.id })
    .from(announces)
    .where(and(LISTED, lte(announces.askedAt, fromNow(-POST_AGE.answerDays * DAY))))
    .limit(BATCH)
    .for('no key update', { skipLocked: true });
  const expired = await db
    .update(announces)
    .set({ expiredAt: new Date() })
    .where(inArray(announces.id, unanswered))
    .returning({ id: announces.id });
  return expired.length === BATCH;
}

export async function tendOldPosts(services: Services, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted && (await expireNext(services.db)));
  while (!stopping.aborted && (await askNext(services)));
}
