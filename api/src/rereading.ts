// What is worked out from a row's text depends on the table of plants, which SQL does not have. So no migration can
// bring it up to date: the server does, when it starts.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { and, desc, lt, ne } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { transact } from './database/transaction';
import type { Services } from './services';
import type { Rereading } from './services/feature';
import { EDITION } from './services/search/terms';
import { MINUTE } from './system/durations';

const BATCH = 50;
/** How long a start waits for it. A larger site opens meanwhile, and finds its older rows by their words. */
const HEAD_START_MILLISECONDS = 5000;

/** The newest first. It passes over a locked row, so it never deadlocks with a member, and processes share the work. */
async function rereadTable(
  services: Services,
  { table, reread }: Rereading,
  stopping?: AbortSignal,
): Promise<boolean> {
  const isOutdated = ne(table.edition, EDITION);
  let last: number | undefined;
  do {
    last = await transact(services, async (tx) => {
      const rows = await tx
        .select({ id: table.id })
        .from(table)
        .where(and(isOutdated, last === undefined ? undefined : lt(table.id, last)))
        .orderBy(desc(table.id))
        .limit(BATCH)
        .for('update', { skipLocked: true });
      const ids = rows.map(({ id }) => id as number);
      if (ids.length > 0) await reread(tx, ids);
      return ids.at(-1);
    });
    // The embedded database holds the whole process, so requests get their turn here.
    await setImmediate();
  } while (last !== undefined && !stopping?.aborted);
  return (await services.db.$count(table, isOutdated)) === 0;
}

/** True if no row of another edition is left. */
export async function rereadAll(services: Services, stopping?: AbortSignal): Promise<boolean> {
  let isDone = true;
  for (const { rereading } of services.features) {
    if (rereading && !(await rereadTable(services, rereading, stopping))) isDone = false;
  }
  return isDone;
}

/** Resolves, after its head start at most, to the function that stops it. */
export async function startRereading(
  services: Services,
  log: FastifyBaseLogger,
): Promise<() => Promise<void>> {
  const stopping = new AbortController();
  const pause = (milliseconds: number): Promise<void> =>
    setTimeout(milliseconds, undefined, { signal: stopping.signal, ref: false }).catch(() => undefined);
  const attempt = (): Promise<boolean> =>
    rereadAll(services, stopping.signal).catch((error: unknown) => {
      log.error({ err: error }, 'Bringing the search up to date failed, and will be tried again');
      return false;
    });

  const first = attempt();
  const running = first.then(async (isDone) => {
    while (!isDone) {
      await pause(MINUTE);
      isDone = stopping.signal.aborted || (await attempt());
    }
  });
  await Promise.race([first, pause(HEAD_START_MILLISECONDS)]);
  return () => {
    stopping.abort();
    return running;
  };
}
