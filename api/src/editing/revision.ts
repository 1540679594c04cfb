import { z } from 'zod';
import type { Database } from '../database/database';
import { ApiError } from '../http/api-error';
import { optional, requiredIfAbsent } from '../http/fields';
import { keepPicture, releasePicture } from '../pictures/lifecycle';

/** What the body of an edit holds besides the fields of a new article or event. */
export const revisionFields = {
  updated_at: z.iso.datetime(requiredIfAbsent),
  remove_image: optional(z.union([z.boolean(), z.stringbool()])),
};

export interface Revision {
  /** The version that the moderator read. */
  updated_at: string;
  remove_image?: boolean | undefined;
  /** The key of a new picture. */
  picture: string | undefined;
}

interface Revised {
  picture: string | null;
  updatedAt: Date;
}

/** `updatedAt` is the version, so it advances even within a millisecond. */
export function nextVersion(before: Date): Date {
  return new Date(Math.max(Date.now(), before.getTime() + 1));
}

/** The picture and version of a locked row after an edit, which holds only for the version that was read. */
export async function revise(tx: Database, before: Revised, revision: Revision): Promise<Revised> {
  if (Date.parse(revision.updated_at) !== before.updatedAt.getTime()) throw new ApiError('edited_meanwhile');
  const picture = revision.picture ?? (revision.remove_image ? null : before.picture);
  if (picture !== before.picture) {
    await keepPicture(tx, picture);
    await releasePicture(tx, before.picture);
  }
  return { picture, updatedAt: nextVersion(before.updatedAt) };
}
