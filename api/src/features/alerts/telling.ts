import { ANNOUNCEMENTS_PATH, plantPath } from '@bouture/shared/contract';
import { and, eq, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import { users } from '../../auth/tables';
import { transact } from '../../database/transaction';
import type { Services, Write } from '../../services';
import { fromNow, HOUR } from '../../system/durations';
import { unsubscribeUrl } from '../accounts/unsubscribe';
import { LISTED } from '../announces/listed';
import { announces } from '../announces/tables';
import { neitherBlocks } from '../chat/blocks';
import { alertMail, alertSentence } from './mail';
import { matchNextPost } from './matching';
import { matchesOf } from './queries';
import { alertMailings, alertMatches, alerts } from './tables';

/** A match whose post is under review again waits for its decision. */
const IS_SETTLED = inArray(announces.status, ['accepted', 'rejected']);

async function tell(tx: Write, userId: number): Promise<void> {
  const { services } = tx;
  // Her row first, as in a deletion of her account.
  const [member] = await tx.select().from(users).where(eq(users.id, userId)).for('no key update');
  const [last] = await tx.select().from(alertMailings).where(eq(alertMailings.userId, userId));
  if (last && last.mailedAt > fromNow(-HOUR)) return;
  const settled = tx
    .select({ id: announces.id })
    .from(announces)
    .where(and(eq(announces.id, alertMatches.announceId), IS_SETTLED));
  const taken = await tx
    .delete(alertMatches)
    .where(and(matchesOf(tx, userId), inArray(alertMatches.announceId, settled)))
    .returning();
  if (!member || member.suspendedAt || taken.length === 0) return;
  const posts = await tx
    .select({ id: announces.id, kind: announces.kind, title: announces.title, city: announces.city })
    .from(announces)
    .where(
      and(
        inArray(announces.id, [...new Set(taken.map(({ announceId }) => announceId))]),
        LISTED,
        neitherBlocks(userId, announces.userId),
      ),
    )
    .orderBy(announces.publishedAt);
  const [first] = posts;
  if (!first) return;

  const mailedAt = new Date();
  await tx
    .insert(alertMailings)
    .values({ userId, mailedAt })
    .onConflictDoUpdate({ target: alertMailings.userId, set: { mailedAt } });
  await services.mailer.queue(
    tx,
    userId,
    alertMail(posts, services.siteUrl(), unsubscribeUrl(services, 'alerts', userId)),
  );
  const list = first.kind === 'wanted' ? `${ANNOUNCEMENTS_PATH}?kind=wanted` : ANNOUNCEMENTS_PATH;
  const path = posts.length === 1 ? plantPath(first.id) : list;
  tx.afterCommit(() => services.notifier.notify(userId, { text: alertSentence(posts), path }));
}

/** Matches the new posts, then tells each member who has matches and was not told in the last hour. */
export async function sendAlerts(services: Services, stopping: AbortSignal): Promise<void> {
  const { db } = services;
  while (!stopping.aborted && (await matchNextPost(db)));
  await db.execute(sql`delete from ${alertMatches}
    where not exists (select from ${alerts} where ${alerts.id} = ${alertMatches.alertId})
      or not exists (select from ${announces} where ${announces.id} = ${alertMatches.announceId})`);
  const due = await db
    .selectDistinct({ userId: alerts.userId })
    .from(alertMatches)
    .innerJoin(alerts, eq(alerts.id, alertMatches.alertId))
    .innerJoin(announces, eq(announces.id, alertMatches.announceId))
    .leftJoin(alertMailings, eq(alertMailings.userId, alerts.userId))
    .where(and(IS_SETTLED, or(isNull(alertMailings.mailedAt), lte(alertMailings.mailedAt, fromNow(-HOUR)))));
  for (const { userId } of due) {
    if (stopping.aborted) return;
    await transact(services, (tx) => tell(tx, userId));
  }
}
