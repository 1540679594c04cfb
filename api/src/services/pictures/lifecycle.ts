// A picture is listed as loose before its files are written, and again by the transaction that drops
// its last reference. So wherever the process is killed, the next sweep finds every orphan.
import { PICTURE_WIDTHS } from '@bouture/shared/contract';
import { desc, eq, inArray, lte, sql } from 'drizzle-orm';
import { only, type Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { gatherUntilCommit, type Transaction } from '../../database/transaction';
import { fromNow, HOUR, MINUTE } from '../../system/durations';
import type { Rendition } from './convert';
import { fileName, newPictureKey, type Audience } from './paths';
import type { PictureStore } from './store';
import { loosePictures } from './tables';

/**
 * The advisory lock that a backup holds exclusively, from before its snapshot. No sweep starts meanwhile, so
 * every picture to which the snapshot refers stays. One that was already loose may still go.
 */
export const PICTURE_SWEEP_LOCK = 7_303_021;

const SWEEP_BATCH = 10;
/** What a request waits for at most, as when an account is deleted. The periodic sweep removes the rest. */
const MAX_BATCHES_AFTER_COMMIT = 5;

export interface PictureServices {
  db: Database;
  store: PictureStore;
}

/** Returns the key. The picture is removed within the hour unless a transaction keeps it. */
export async function storePicture(
  { db, store }: PictureServices,
  renditions: Rendition[],
  audience: Audience,
): Promise<string> {
  const key = newPictureKey(audience);
  await db.insert(loosePictures).values({ key, removeAt: fromNow(HOUR) });
  await Promise.all(renditions.map(({ width, webp }) => store.write(fileName(key, width), webp)));
  return key;
}

/** Belongs in the transaction that writes the reference. */
export async function keepPicture(tx: Database, key: string | null | undefined): Promise<void> {
  if (key) await tx.delete(loosePictures).where(eq(loosePictures.key, key));
}

/** Sets a batch aside for this sweep, the latest first. What it fails to remove falls due again by itself. */
function claimDue(db: Database): Promise<{ key: string }[]> {
  return db.transaction(async (tx) => {
    const { isFree } = only(
      await tx
        .select({ isFree: sql<boolean>`taken` })
        .from(sql`pg_try_advisory_xact_lock_shared(${PICTURE_SWEEP_LOCK}) as taken`),
    );
    if (!isFree) return [];
    const due = await tx
      .select()
      .from(loosePictures)
      .where(lte(loosePictures.removeAt, new Date()))
      .orderBy(desc(loosePictures.removeAt))
      .limit(SWEEP_BATCH)
      .for('update', { skipLocked: true });
    if (due.length === 0) return [];
    const keys = due.map(({ key }) => key);
    await tx
      .update(loosePictures)
      .set({ removeAt: fromNow(MINUTE) })
      .where(inArray(loosePictures.key, keys));
    return due;
  });
}

/** Removes one batch of pictures, and says whether more may be due. No transaction waits on the storage. */
async function removeLoosePictures({ db, store }: PictureServices): Promise<boolean> {
  const due = await claimDue(db);
  const removals = due.map(async ({ key }) => {
    await Promise.all(PICTURE_WIDTHS.map((width) => store.remove(fileName(key, width))));
    await db.delete(loosePictures).where(eq(loosePictures.key, key));
  });
  await Promise.allSettled(removals);
  await Promise.all(removals);
  return due.length === SWEEP_BATCH;
}

/** Removes what is due, until nothing is or `batches` are done. */
export async function sweepPictures(
  services: PictureServices,
  batches = 1,
  stopping?: AbortSignal,
): Promise<void> {
  for (let batch = 0; batch < batches; batch++) {
    if (!(await removeLoosePictures(services)) || stopping?.aborted) return;
  }
}

const sweepAfterCommit = gatherUntilCommit(async (services: PictureServices, keys: string[]) => {
  const batches = Math.min(Math.ceil(keys.length / SWEEP_BATCH), MAX_BATCHES_AFTER_COMMIT);
  // The periodic sweep tries again, and logs why it fails.
  await sweepPictures(services, batches).catch(() => undefined);
});

/** Belongs in the transaction that drops the reference. The files go once it has committed. */
export async function releasePictures(
  tx: Transaction<PictureServices>,
  given: (string | null)[],
): Promise<void> {
  const keys = given.filter((key) => key !== null);
  if (keys.length === 0) return;
  // One parameter, however many keys there are.
  await tx
    .insert(loosePictures)
    .select(
      sql`select json_array_elements_text(${JSON.stringify(keys)}::text::json), ${new Date().toISOString()}::timestamptz`,
    );
  sweepAfterCommit(tx, keys);
}

const selectLoose = prepared((db, { key }: Given<{ key: string }>) =>
  db.select().from(loosePictures).where(eq(loosePictures.key, key)),
);

/** Its files may outlast the request that dropped it, and must not be served meanwhile. */
export async function isReleased(db: Database, key: string): Promise<boolean> {
  return (await selectLoose(db, { key })).length > 0;
}

/** For new pictures whose request has ended: removes those that no transaction kept. */
export async function removeUnkept(services: PictureServices, keys: string[]): Promise<void> {
  const unkept = await services.db
    .update(loosePictures)
    .set({ removeAt: new Date() })
    .where(inArray(loosePictures.key, keys))
    .returning();
  if (unkept.length > 0) await sweepPictures(services);
}
