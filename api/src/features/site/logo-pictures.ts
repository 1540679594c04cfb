import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Services } from '../../services';
import { LARGEST_WIDTH } from '../../services/pictures/convert';
import { PAPER, PREVIEW_SIZE } from '../../services/pictures/preview';
import { readPicture } from '../../services/pictures/serving';
import { readSiteProfile } from '../../services/site/profile';
import { BUILT_IN_LOGO } from '../../system/assets';

export const ICON_SIZES = [32, 180, 192, 512];
/** iOS shows black through this icon's transparent parts. */
const TOUCH_ICON_SIZE = 180;
const LOGO_ON_CARD = { width: 800, height: 380 };
/** Draws the built-in logo, whose side is 64 points, larger than any use of it. */
const DOTS_PER_INCH = 72 * 16;

type Shape = number | 'card';

function drawIcon(logo: Buffer, size: number): Promise<Buffer> {
  const isOpaque = size === TOUCH_ICON_SIZE;
  return sharp(logo)
    .flatten(isOpaque && { background: PAPER })
    .resize(size, size, { fit: 'contain', background: isOpaque ? PAPER : 'transparent' })
    .png()
    .toBuffer();
}

/** It has no text, since a server may have no fonts. */
async function drawCard(logo: Buffer): Promise<Buffer> {
  const input = await sharp(logo)
    .resize({ ...LOGO_ON_CARD, fit: 'inside' })
    .png()
    .toBuffer();
  return sharp({ create: { ...PREVIEW_SIZE, channels: 3, background: PAPER } })
    .composite([{ input }])
    .jpeg({ quality: 88 })
    .toBuffer();
}

/** Gives the present logo as an icon of some size, or as a link's card. Each is drawn once for each logo. */
export function logoPictures({ db, store }: Services): (shape: Shape) => Promise<Buffer> {
  const drawn = new Map<Shape, { key: string | null; picture: Promise<Buffer> }>();

  async function draw(key: string | null, shape: Shape): Promise<Buffer> {
    const logo = key
      ? await readPicture(store, key, LARGEST_WIDTH)
      : await sharp(await readFile(BUILT_IN_LOGO), { density: DOTS_PER_INCH })
          .png()
          .toBuffer();
    return shape === 'card' ? drawCard(logo) : drawIcon(logo, shape);
  }

  return async (shape) => {
    const { picture: key } = await readSiteProfile(db);
    const known = drawn.get(shape);
    if (known?.key === key) return known.picture;
    const picture = draw(key, shape);
    drawn.set(shape, { key, picture });
    picture.catch(() => drawn.delete(shape));
    return picture;
  };
}
