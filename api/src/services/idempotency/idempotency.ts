import { RETENTION, type AttemptRoute } from '@bouture/shared/contract';
import { and, eq, gt, inArray, isNotNull, like, lt, lte, type SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { found } from '../../http/api-error';
import { DAY, fromNow } from '../../system/durations';
import { idempotencyKeys } from './tables';

export const MAX_KEY_LENGTH = 255;

/** A key outlives its answer by far, because a draft or an unsent message may wait for weeks. */
export const KEY_LIFETIME = RETENTION.attemptDays * DAY;
const REPLAY_LIFETIME = RETENTION.answerDays * DAY;

export const idempotencyHeaders = z.looseObject({
  'idempotency-key': z.string().max(MAX_KEY_LENGTH).optional(),
});

export function idempotencyKeyOf({ headers }: Pick<FastifyRequest, 'headers'>): string | null {
  const given = headers['idempotency-key'];
  return given ? given.toString() : null;
}

/** The routes whose keys belong to a member. */
export type MemberRoute = Exclude<AttemptRoute, '/contact-submissions'>;

type Row = typeof idempotencyKeys.$inferSelect;
type Key = Pick<Row, 'userId' | 'key'>;
type Claim = Key & Pick<Row, 'replayUntil' | 'expiresAt'> & { now: Date };

const storedKey = (route: MemberRoute, key: string): string => `/api${route} ${key}`;

const rowOf = ({ userId, key }: Given<Key>): SQL | undefined =>
  and(eq(idempotencyKeys.userId, userId), eq(idempotencyKeys.key, key));

const selectRow = prepared((db, given: Given<Key & { now: Date }>) =>
  db
    .select()
    .from(idempotencyKeys)
    .where(and(rowOf(given), gt(idempotencyKeys.expiresAt, given.now))),
);

const claim = prepared((db, { userId, key, now, replayUntil, expiresAt }: Given<Claim>) =>
  db
    .insert(idempotencyKeys)
    .values({ userId, key, replayUntil, expiresAt })
    .onConflictDoUpdate({
      target: [idempotencyKeys.userId, idempotencyKeys.key],
      set: { replayUntil, expiresAt },
      setWhere: lte(idempotencyKeys.replayUntil, now),
    })
    .returning(),
);

const saveResult = prepared((db, given: Given<Key & { itemId: number; json: string }>) =>
  db.update(idempotencyKeys).set({ itemId: given.itemId, result: given.json }).where(rowOf(given)),
);

/** One member's request, which may be repeated when its answer is lost. Without a key, each try is new. */
export class Attempt<Result extends { id: number }> {
  private readonly key: Key | undefined;

  constructor(route: MemberRoute, userId: number, key: string | null) {
    this.key = key === null ? undefined : { userId, key: storedKey(route, key) };
  }

  /** Undefined if nothing was stored under the key. */
  async recall(db: Database): Promise<Row | undefined> {
    return this.key && (await selectRow(db, { ...this.key, now: new Date() }))[0];
  }

  /** Lets a repeat skip the rate limits and the work on its picture. What was deleted since is not found. */
  async earlierResult(db: Database): Promise<Result | undefined> {
    const row = await this.recall(db);
    return row && row.replayUntil > new Date() ? (found(row.result ?? undefined) as Result) : undefined;
  }

  /** A simultaneous repeat waits on the key's row until the first transaction ends, then reads its result. */
  async once(tx: Database, create: () => Promise<Result>): Promise<Result> {
    if (!this.key) return create();
    const times = {
      now: new Date(),
      replayUntil: fromNow(REPLAY_LIFETIME),
      expiresAt: fromNow(KEY_LIFETIME),
    };
    const claimed = await claim(tx, { ...this.key, ...times });
    const earlier = claimed.length === 0 ? await this.earlierResult(tx) : undefined;
    if (earlier) return earlier;
    const result = await create();
    await saveResult(tx, { ...this.key, itemId: result.id, json: JSON.stringify(result) });
    return result;
  }
}

async function dropAnswers(db: Database, which: SQL | undefined): Promise<void> {
  await db
    .update(idempotencyKeys)
    .set({ result: null })
    .where(and(isNotNull(idempotencyKeys.result), which));
}

/** Belongs in the transaction that deletes the item. Its key stays, so that a repeat does not bring it back. */
export function forgetAnswers(tx: Database, route: MemberRoute, itemIds: number[]): Promise<void> {
  return dropAnswers(
    tx,
    and(inArray(idempotencyKeys.itemId, itemIds), like(idempotencyKeys.key, storedKey(route, '%'))),
  );
}

export async function removeExpiredAttempts(db: Database): Promise<void> {
  await db.delete(idempotencyKeys).where(lt(idempotencyKeys.expiresAt, new Date()));
  await dropAnswers(db, lte(idempotencyKeys.replayUntil, new Date()));
}
