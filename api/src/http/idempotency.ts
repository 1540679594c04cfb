import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Database } from '../database/database';
import { prepared, type Given } from '../database/prepared';
import { idempotencyKeys } from '../database/schema';
import { DAY, fromNow } from '../durations';

export const idempotencyHeaders = z.looseObject({ 'idempotency-key': z.string().max(255).optional() });

interface Key {
  userId: number;
  key: string;
}

const rowOf = ({ userId, key }: Given<Key>): SQL | undefined =>
  and(eq(idempotencyKeys.userId, userId), eq(idempotencyKeys.key, key));

const selectResult = prepared((db, given: Given<Key & { now: Date }>) =>
  db
    .select()
    .from(idempotencyKeys)
    .where(and(rowOf(given), gt(idempotencyKeys.expiresAt, given.now))),
);

const claim = prepared((db, { userId, key, now, expiresAt }: Given<Key & { now: Date; expiresAt: Date }>) =>
  db
    .insert(idempotencyKeys)
    .values({ userId, key, expiresAt })
    .onConflictDoUpdate({
      target: [idempotencyKeys.userId, idempotencyKeys.key],
      set: { expiresAt },
      setWhere: lte(idempotencyKeys.expiresAt, now),
    })
    .returning(),
);

const saveResult = prepared((db, given: Given<Key & { json: string; expiresAt: Date }>) =>
  db.update(idempotencyKeys).set({ result: given.json, expiresAt: given.expiresAt }).where(rowOf(given)),
);

/** One member's request, which she may repeat when its answer is lost. Without a key, each try is new. */
export class Attempt<Result> {
  private readonly key: string | undefined;

  constructor(
    request: Pick<FastifyRequest, 'headers' | 'routeOptions'>,
    private readonly userId: number,
  ) {
    const given = request.headers['idempotency-key'];
    this.key = given ? `${request.routeOptions.url ?? ''} ${given.toString()}` : undefined;
  }

  /** Lets a repeat skip the rate limits and the work on its picture. */
  async earlierResult(db: Database): Promise<Result | undefined> {
    if (this.key === undefined) return undefined;
    const [row] = await selectResult(db, { userId: this.userId, key: this.key, now: new Date() });
    return row?.result as Result | undefined;
  }

  /** A simultaneous repeat waits on the key's row until the first transaction ends, then reads its result. */
  async once(tx: Database, create: () => Promise<Result>): Promise<{ result: Result; isNew: boolean }> {
    if (this.key === undefined) return { result: await create(), isNew: true };
    const row = { userId: this.userId, key: this.key, expiresAt: fromNow(DAY) };
    const claimed = await claim(tx, { ...row, now: new Date() });
    const earlier = claimed.length === 0 ? await this.earlierResult(tx) : undefined;
    if (earlier) return { result: earlier, isNew: false };
    const result = await create();
    await saveResult(tx, { ...row, json: JSON.stringify(result) });
    return { result, isNew: true };
  }
}
