// A picture is listed as loose before its files are written, and again by the transaction that drops
// its last reference. So wherever the process is killed, the next sweep finds every orphan.
import { PICTURE_WIDTHS } from '@bouture/shared/contract';
import { desc, eq, inArray, lte, sql } from 'drizzle-orm';
import { only, type Database } from '../database/database';
import { loosePictures } from '../database/schema';
import { fromNow, HOUR, MINUTE } from '../durations';
import { spend } from '../http/rate-limits';
import type { Services } from '../services';
import { convertPicture, type Rendition } from './convert';
import { fileName, newPictureKey, type Audience } from './paths';

/**
 * The advisory lock that a backup holds exclusively, from before its snapshot. No sweep starts meanwhile, so
 * every picture to which the snapshot refers stays. One that was already loose may still go.
 */
export const PICTURE_SWEEP_LOCK = 7_303_021;

const SWEEP_BATCH = 10;

/** Returns the key. The picture is removed within the hour unless a transaction keeps it. */
export async function storePicture(
  { db, store }: Services,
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

/** Belongs in the transaction that drops the reference. */
export async function releasePicture(tx: Database, key: string | null): Promise<void> {
  if (key) await tx.insert(loosePictures).values({ key, removeAt: new Date() });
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
export async function removeLoosePictures({ db, store }: Services): Promise<boolean> {
  const due = await claimDue(db);
  const removals = due.map(async ({ key }) => {
    await Promise.all(PICTURE_WIDTHS.map((width) => store.remove(fileName(key, width))));
    await db.delete(loosePictures).where(eq(loosePictures.key, key));
  });
  await Promise.allSettled(removals);
  await Promise.all(removals);
  return due.length === SWEEP_BATCH;
}

/** For the request that released a picture. It never fails: housekeeping tries again, and logs why not. */
export async function sweepPictures(services: Services): Promise<void> {
  await removeLoosePictures(services).catch(() => undefined);
}

interface Upload {
  bytes: Buffer | undefined;
  audience: Audience;
  uploaderId: number;
}

/** Runs `work` in a transaction, with the upload's key if there is one, then removes what it left loose. */
export async function withUpload<Result>(
  services: Services,
  { bytes, audience, uploaderId }: Upload,
  work: (tx: Database, key: string | undefined) => Promise<Result>,
): Promise<Result> {
  const { db } = services;
  if (!bytes) return db.transaction((tx) => work(tx, undefined));
  await spend(services, 'uploads', uploaderId);
  const key = await storePicture(services, await convertPicture(bytes), audience);
  try {
    return await db.transaction((tx) => work(tx, key));
  } finally {
    // The answer depends on the transaction alone: a picture left loose here goes within the hour.
    await db
      .update(loosePictures)
      .set({ removeAt: new Date() })
      .where(eq(loosePictures.key, key))
      .then(() => removeLoosePictures(services))
      .catch(() => undefined);
  }
}
