import { eq, gt, lt, sql } from 'drizzle-orm';
import type { Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { ApiError } from '../../http/api-error';
import { TOO_MANY_REQUESTS } from '../../http/problems';
import { fromNow } from '../../system/durations';
import type { Settings } from '../../system/settings';
import { hashToken } from '../../system/signing';
import { rateLimits } from './tables';

/**
 * How many uses one subject has in each window of time. A crowd can share one network, as at a plant fair, so a
 * limit that is counted by network has room for a crowd, and a refused call never counts there.
 */
export interface Limit {
  /** Part of the stored key: renaming a limit resets its counts. */
  name: string;
  max: number;
  window: number;
}

type Subject = string | number;
export type Use = [limit: Limit, subject: Subject, amount?: number];

export interface LimitServices {
  db: Database;
  settings: Pick<Settings, 'rateLimits'>;
}

// Hashed, so that the table holds no address in the clear.
const keyOf = (limit: Limit, subject: Subject): string => hashToken(`${limit.name} ${subject}`);

/** A single statement, so that simultaneous requests cannot slip through. It writes nothing past the limit. */
const countUse = prepared(
  (db, given: Given<{ key: string; amount: number; max: number; now: Date; end: Date }>) => {
    const running = gt(rateLimits.expiresAt, given.now);
    const count = sql`case when ${running} then ${rateLimits.count} else 0 end + excluded.count`;
    return db
      .insert(rateLimits)
      .values({ key: given.key, count: given.amount, expiresAt: given.end })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count,
          expiresAt: sql`case when ${running} then ${rateLimits.expiresAt} else excluded.expires_at end`,
        },
        setWhere: sql`${count} <= ${given.max}`,
      })
      .returning();
  },
);

/** Counts the whole amount, or refuses it and counts nothing. */
export async function spend(
  { db, settings }: LimitServices,
  ...[limit, subject, amount = 1]: Use
): Promise<void> {
  if (!settings.rateLimits) return;
  const { max, window } = limit;
  const key = keyOf(limit, subject);
  if ((await countUse(db, { key, amount, max, now: new Date(), end: fromNow(window) })).length > 0) return;
  const [full] = await db.select().from(rateLimits).where(eq(rateLimits.key, key));
  const retryAfterSeconds = Math.max(1, Math.ceil(((full?.expiresAt.getTime() ?? 0) - Date.now()) / 1000));
  throw new ApiError(TOO_MANY_REQUESTS, { retryAfterSeconds });
}

/** Takes back a use that turned out not to count. It never fails, since the call's outcome is settled by then. */
export async function refund(
  { db, settings }: LimitServices,
  ...[limit, subject, amount = 1]: Use
): Promise<void> {
  if (!settings.rateLimits) return;
  await db
    .update(rateLimits)
    .set({ count: sql`greatest(${rateLimits.count} - ${amount}, 0)` })
    .where(eq(rateLimits.key, keyOf(limit, subject)))
    .catch(() => undefined);
}

/** Counts the uses, in their order, for a call that succeeds. A call that a limit or `work` refuses costs none. */
export async function withAllowance<Result>(
  services: LimitServices,
  uses: Use[],
  work: () => Promise<Result>,
): Promise<Result> {
  const spent: Use[] = [];
  try {
    for (const use of uses) {
      await spend(services, ...use);
      spent.push(use);
    }
    return await work();
  } catch (error) {
    for (const use of spent) await refund(services, ...use);
    throw error;
  }
}

/** Takes back every use. */
export async function forgive({ db }: LimitServices, limit: Limit, subject: Subject): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(limit, subject)));
}

export async function removeExpiredCounts(db: Database): Promise<void> {
  await db.delete(rateLimits).where(lt(rateLimits.expiresAt, new Date()));
}
