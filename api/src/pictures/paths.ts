import { randomBytes } from 'node:crypto';
import { DAY } from '../durations';
import { isSigned, sign } from '../signing';

export const PICTURES_PREFIX = '/pictures';

/** A key starts with its audience, so the unsigned route cannot name a chat picture. */
export type Audience = 'public' | 'chat';

const WEEK = 7 * DAY;

export function newPictureKey(audience: Audience): string {
  return `${audience}/${randomBytes(16).toString('hex')}`;
}

export function fileName(key: string, width: number): string {
  return `${key}-${width}.webp`;
}

export function picturePath(key: string): string {
  return `${PICTURES_PREFIX}/${key}.webp`;
}

/** The JPEG that link previews show of a public picture, from that picture's path. */
export function previewPath(path: string): string {
  return path.replace(/\.webp$/, '/preview.jpg');
}

/**
 * The path stays the same for a period, so caches work, and is valid for one more, so a stored chat
 * shows no broken picture. It has no query, which leaves room for `?w=`.
 */
export function signedPicturePath(secret: string, key: string, period = WEEK): string {
  const expires = ((Math.floor(Date.now() / period) + 2) * period) / 1000;
  return `${PICTURES_PREFIX}/${key}/${expires}/${sign(secret, `${key} ${expires}`)}.webp`;
}

/** How many seconds a signed path has left: none if it is forged. */
export function secondsLeft(secret: string, key: string, expires: string, signature: string): number {
  if (!isSigned(secret, `${key} ${expires}`, signature)) return 0;
  return Math.max(0, Number(expires) - Math.ceil(Date.now() / 1000));
}
