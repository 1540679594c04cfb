// A picture is listed as loose before its files are written, and again by the transaction that drops
// its last reference. So wherever the process is killed, the next sweep finds every orphan.
import { PICTURE_WIDTHS } from '@bouture/shared/contract';
import { eq, lte } from 'drizzle-orm';
import type { Database } from '../database/database';
import { loosePictures } from '../database/schema';
import { fromNow, HOUR } from '../durations';
import { spend } from '../http/rate-limits';
import type { Services } from '../services';
import { convertPicture } from './convert';
import { fileName, newPictureKey, type Audience } from './paths';

/** Returns the key. The picture is removed within the hour unless a transaction keeps it. */
export async function storePicture(
  { db, store }: Services,
  bytes: Buffer,
  audience: Audience,
): Promise<string> {
  const renditions = await convertPicture(bytes);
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

export async function sweepPictures({ db, store }: Services): Promise<void> {
  for (const { key } of await db
    .select()
    .from(loosePictures)
    .where(lte(loosePictures.removeAt, new Date()))) {
    await Promise.all(PICTURE_WIDTHS.map((width) => store.remove(fileName(key, width))));
    await db.delete(loosePictures).where(eq(loosePictures.key, key));
  }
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
  const key = await storePicture(services, bytes, audience);
  try {
    return await db.transaction((tx) => work(tx, key));
  } finally {
    await db.update(loosePictures).set({ removeAt: new Date() }).where(eq(loosePictures.key, key));
    await sweepPictures(services);
  }
}
