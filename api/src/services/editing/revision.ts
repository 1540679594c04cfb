import { z } from 'zod';
import type { Transaction } from '../../database/transaction';
import { optional } from '../../http/fields';
import { keepPicture, releasePictures, type PictureServices } from '../pictures/lifecycle';
import { checkVersion, holdsAlready, nextVersion, versionField, type Versioned } from './version';

/** What the body of an edit holds besides the fields of a new article or event. */
export const revisionFields = {
  ...versionField,
  remove_image: optional(z.union([z.boolean(), z.stringbool()])),
};

export interface Revision extends Versioned {
  remove_image?: boolean | undefined;
  /** The key of a new picture. */
  picture: string | undefined;
}

interface Revised {
  picture: string | null;
  updatedAt: Date;
}

/** The picture and version of a locked row that is to hold `wanted`. Undefined if the edit changes nothing. */
export async function revise<Row extends Revised>(
  tx: Transaction<PictureServices>,
  before: Row,
  wanted: Partial<Row>,
  revision: Revision,
): Promise<Revised | undefined> {
  const picture = revision.picture ?? (revision.remove_image ? null : before.picture);
  if (picture === before.picture && holdsAlready(before, wanted)) return undefined;
  checkVersion(before, revision);
  if (picture !== before.picture) {
    await keepPicture(tx, picture);
    await releasePictures(tx, [before.picture]);
  }
  return { picture, updatedAt: nextVersion(before.updatedAt) };
}
