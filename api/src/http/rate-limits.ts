import { and, eq, gt, sql } from 'drizzle-orm';
import ipaddr from 'ipaddr.js';
import { only } from '../database/database';
import { prepared, type Given } from '../database/prepared';
import { rateLimits } from '../database/schema';
import { fromNow, HOUR, MINUTE } from '../durations';
import type { Services } from '../services';
import { hashToken } from '../signing';
import { ApiError } from './api-error';

const LIMITS = {
  failedLogins: { max: 10, window: 15 * MINUTE },
  wrongPasswords: { max: 10, window: 15 * MINUTE },
  signUps: { max: 20, window: HOUR },
  contactMessages: { max: 20, window: HOUR },
  mails: { max: 20, window: HOUR },
  // No longer than a link lasts, so that whoever is refused has a link in her inbox.
  resetMails: { max: 3, window: HOUR },
  reports: { max: 20, window: HOUR },
  exports: { max: 10, window: HOUR },
  messages: { max: 120, window: MINUTE },
  uploads: { max: 60, window: HOUR },
};

type Limit = keyof typeof LIMITS;
type Subject = string | number;

// Hashed, so that the table holds no address in the clear.
const keyOf = (limit: Limit, subject: Subject): string => hashToken(`${limit} ${subject}`);

/** The caller's IP address, or for IPv6 its /64, since one subscriber holds all of it. */
export function networkOf({ ip }: { ip: string }): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join('.');
}

/** By network too, so that a stranger's guesses do not lock the member out. */
export function loginOf(email: string, request: { ip: string }): string {
  return `${email} ${networkOf(request)}`;
}

/** A single statement, so that simultaneous requests cannot slip through. */
const countUse = prepared(
  (db, { key, max, now, end }: Given<{ key: string; max: number; now: Date; end: Date }>) => {
    const running = gt(rateLimits.expiresAt, now);
    return db
      .insert(rateLimits)
      .values({ key, count: 1, expiresAt: end })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count: sql`case when ${running} then least(${rateLimits.count}, ${max}) + 1 else 1 end`,
          expiresAt: sql`case when ${running} then ${rateLimits.expiresAt} else excluded.expires_at end`,
        },
      })
      .returning();
  },
);

/** Counts one use, and refuses one too many. */
export async function spend({ db, settings }: Services, limit: Limit, subject: Subject): Promise<void> {
  if (!settings.rateLimits) return;
  const { max, window } = LIMITS[limit];
  const use = { key: keyOf(limit, subject), max, now: new Date(), end: fromNow(window) };
  const { count, expiresAt } = only(await countUse(db, use));
  if (count <= max) return;
  const retryAfterSeconds = Math.max(1, Math.ceil((expiresAt.getTime() - Date.now()) / 1000));
  throw new ApiError('too_many_requests', { retryAfterSeconds });
}

/** Takes back a use that turned out not to count. */
export async function refund({ db, settings }: Services, limit: Limit, subject: Subject): Promise<void> {
  if (!settings.rateLimits) return;
  await db
    .update(rateLimits)
    .set({ count: sql`least(${rateLimits.count}, ${LIMITS[limit].max}) - 1` })
    .where(and(eq(rateLimits.key, keyOf(limit, subject)), gt(rateLimits.count, 0)));
}

/** Takes back every use. */
export async function forgive({ db }: Services, limit: Limit, subject: Subject): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(limit, subject)));
}
