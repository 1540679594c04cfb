import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Database } from '../database/database';
import { idempotencyKeys } from '../database/schema';
import { DAY, fromNow } from '../durations';

export const idempotencyHeaders = z.looseObject({ 'idempotency-key': z.string().max(255).optional() });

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
    const [row] = await db
      .select()
      .from(idempotencyKeys)
      .where(and(this.row(this.key), gt(idempotencyKeys.expiresAt, new Date())));
    return row?.result as Result | undefined;
  }

  /** A simultaneous repeat waits on the key's row until the first transaction ends, then reads its result. */
  async once(tx: Database, create: () => Promise<Result>): Promise<{ result: Result; isNew: boolean }> {
    if (this.key === undefined) return { result: await create(), isNew: true };
    const expiresAt = fromNow(DAY);
    const claimed = await tx
      .insert(idempotencyKeys)
      .values({ userId: this.userId, key: this.key, expiresAt })
      .onConflictDoUpdate({
        target: [idempotencyKeys.userId, idempotencyKeys.key],
        set: { expiresAt },
        setWhere: lte(idempotencyKeys.expiresAt, new Date()),
      })
      .returning();
    const earlier = claimed.length === 0 ? await this.earlierResult(tx) : undefined;
    if (earlier) return { result: earlier, isNew: false };
    const result = await create();
    await tx.update(idempotencyKeys).set({ result, expiresAt }).where(this.row(this.key));
    return { result, isNew: true };
  }

  private row(key: string): SQL | undefined {
    return and(eq(idempotencyKeys.userId, this.userId), eq(idempotencyKeys.key, key));
  }
}
