import { MAX_PHOTOS } from '@bouture/shared/contract';
import { z } from 'zod';
import { ApiError } from '../../http/api-error';
import { optional, upload } from '../../http/fields';
import { picturePath } from '../../services/pictures/paths';
import type { UploadedFile } from '../../services/pictures/uploads';
import { TOO_MANY_PHOTOS, UNKNOWN_PHOTO } from './problems';

/** The config of a route whose form carries a post's photos. */
export const WITH_PHOTOS = { pictureList: { field: 'images', max: MAX_PHOTOS } };

export const photoFields = {
  image: optional(upload).describe('The cover. A new offer needs `image` or `images`.'),
  images: optional(z.array(z.union([upload, z.string()]))).describe(
    `Up to ${MAX_PHOTOS} photos in order, after \`image\` if both are sent: files, or the paths of photos to keep. One empty text stands for none.`,
  ),
};

interface Sent {
  image?: Buffer | undefined;
  images?: (Buffer | string)[] | undefined;
}

/** The keys of a post's photos, the cover first. */
export function photosOf({
  picture,
  morePictures,
}: {
  picture: string | null;
  morePictures: string[];
}): string[] {
  return picture === null ? morePictures : [picture, ...morePictures];
}

const keyAt = (path: string, keys: string[]): string | undefined =>
  keys.find((key) => picturePath(key) === path.split('?')[0]);

/** The photos that a request asks for. An error's field is `image`, or `images.0` and so on. */
export class PhotoChoice {
  private readonly wanted: { field: string; source: Buffer | string }[];
  /** Without `images`, a request leaves alone the photos that it does not replace. */
  private readonly isWhole: boolean;

  constructor({ image, images }: Sent) {
    this.isWhole = images !== undefined;
    this.wanted = [
      ...(image ? [{ field: 'image', source: image }] : []),
      ...(images ?? []).flatMap((source, index) =>
        source === '' ? [] : { field: `images.${index}`, source },
      ),
    ];
    if (this.wanted.length > MAX_PHOTOS) throw new ApiError(TOO_MANY_PHOTOS, { field: 'images' });
  }

  get files(): UploadedFile[] {
    return this.wanted.flatMap(({ field, source }) =>
      Buffer.isBuffer(source) ? { field, bytes: source } : [],
    );
  }

  /** Whether every photo to keep is one of these. */
  isAmong(current: string[]): boolean {
    return this.wanted.every(({ source }) => Buffer.isBuffer(source) || keyAt(source, current));
  }

  /** The post's keys, given those that it has and those under which `files` were stored. */
  keys(current: string[], stored: string[]): string[] {
    const fresh = [...stored];
    const keys: string[] = [];
    for (const { field, source } of this.wanted) {
      const key = Buffer.isBuffer(source) ? fresh.shift() : keyAt(source, current);
      if (!key) throw new ApiError(UNKNOWN_PHOTO, { field });
      if (!keys.includes(key)) keys.push(key);
    }
    return this.isWhole ? keys : [...keys, ...current.slice(keys.length)];
  }
}
