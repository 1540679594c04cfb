import { randomBytes } from 'node:crypto';
import { RETENTION } from '@bouture/shared/contract';
import { DAY } from '../../system/durations';
import { isSigned, sign } from '../../system/signing';

export const PICTURES_PREFIX = '/pictures';

/** A key starts with its audience, so the unsigned route cannot name a chat picture. See also `exposure.ts`. */
export type Audience = 'public' | 'chat';

const PASS_PERIOD = (RETENTION.pictureLinkDays / 2) * DAY;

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

/** What lets its holder load one picture, until `expires`, in seconds. */
export interface Pass {
  expires: string;
  signature: string;
}

/** A pass stays the same for a period, and is valid for one more, so a stored answer shows no broken picture. */
function passFor(secret: string, key: string, period = PASS_PERIOD): Pass {
  const expires = String(((Math.floor(Date.now() / period) + 2) * period) / 1000);
  return { expires, signature: sign(secret, `${key} ${expires}`) };
}

export function isValidPass(
  secret: string,
  key: string,
  { expires = '', signature = '' }: Partial<Pass>,
): boolean {
  return isSigned(secret, `${key} ${expires}`, signature) && Number(expires) * 1000 > Date.now();
}

/** For a chat picture, which has no path without a pass. */
export function signedPicturePath(secret: string, key: string, period?: number): string {
  const { expires, signature } = passFor(secret, key, period);
  return `${PICTURES_PREFIX}/${key}/${expires}/${signature}.webp`;
}

/** For the photo of a hidden post. The pass is in the query, so the rest names the photo whatever the post's status. */
export function hiddenPhotoPath(secret: string, key: string): string {
  const { expires, signature } = passFor(secret, key);
  return `${picturePath(key)}?expires=${expires}&signature=${signature}`;
}
