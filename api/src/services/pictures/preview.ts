import sharp from 'sharp';
import { createQueue } from '../../http/queue';

/** The shape of a messenger's card. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };
/** WhatsApp may show no picture above this. */
export const MAX_PREVIEW_BYTES = 300_000;

const QUALITIES = [80, 50, 20];
export const PAPER = '#faf6ee';
/** Hundreds of Mastodon servers may ask for the same picture at once. */
const REMEMBERED = 32;

// Anyone can ask for one, so previews have a queue of their own, and never take a member's place in that of uploads.
const oneAtATime = createQueue(1, 16);
const latest = new Map<string, Promise<Buffer>>();

/** The whole picture, on the site's paper: a crop would cut the top off a tall plant. */
async function render(webp: Buffer): Promise<Buffer> {
  const card = sharp(webp)
    .flatten({ background: PAPER })
    .resize({ ...PREVIEW_SIZE, fit: 'contain', background: PAPER });
  let jpeg: Buffer = Buffer.alloc(0);
  for (const quality of QUALITIES) {
    jpeg = await card.jpeg({ quality }).toBuffer();
    if (jpeg.length <= MAX_PREVIEW_BYTES) break;
  }
  return jpeg;
}

/** A stored picture as JPEG, for link previews: LinkedIn reads no WebP. */
export function previewOf(key: string, webp: Buffer): Promise<Buffer> {
  const known = latest.get(key);
  if (known) return known;
  const jpeg = oneAtATime(() => render(webp));
  latest.set(key, jpeg);
  jpeg.catch(() => latest.delete(key));
  for (const oldest of [...latest.keys()].slice(0, -REMEMBERED)) latest.delete(oldest);
  return jpeg;
}
