import { lt } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { emailLinks, idempotencyKeys, rateLimits, sessions } from './database/schema';
import { MINUTE } from './durations';
import { sweepPictures } from './pictures/lifecycle';
import type { Services } from './services';

/** Frees space only: every reader checks expiry for itself. */
export async function removeExpired(services: Services): Promise<void> {
  for (const table of [sessions, emailLinks, idempotencyKeys, rateLimits]) {
    await services.db.delete(table).where(lt(table.expiresAt, new Date()));
  }
  await sweepPictures(services);
}

/** Returns the function that stops it. */
export function startHousekeeping(services: Services, log: FastifyBaseLogger): () => Promise<void> {
  const run = (): Promise<void> =>
    removeExpired(services).catch((error: unknown) => log.error({ err: error }, 'Housekeeping failed'));
  let running = run();
  const timer = setInterval(() => {
    running = running.then(run);
  }, 10 * MINUTE);
  return () => {
    clearInterval(timer);
    return running;
  };
}
