import { PICTURE_WIDTHS } from '@bouture/shared/contract';
import sharp, { type Metadata, type OutputInfo, type ResizeOptions, type Sharp } from 'sharp';
import { ApiError } from '../../http/api-error';
import type { Problem } from '../../http/problems';
import { createQueue } from '../../http/queue';
import { readColorTags } from './color-tags';
import { decodeHeic, withProfile } from './heic';
import {
  PICTURE_EMPTY,
  PICTURE_TOO_MANY_PIXELS,
  PICTURE_UNKNOWN_COLORS,
  PICTURE_UNREADABLE,
  PICTURE_UNSUPPORTED,
} from './problems';
import { colorSpaceOf, toSrgb } from './to-srgb';

export interface Rendition {
  width: number;
  webp: Buffer;
}

export const LARGEST_WIDTH = Math.max(...PICTURE_WIDTHS);
const MAX_PIXELS = 60_000_000;
/** Some formats are decoded whole, so a picture of more pixels than this is converted alone. */
const VAST_PIXELS = 16_000_000;

// Judged on the first bytes, so that no other parser, least of all SVG's, ever sees an upload.
const ACCEPTED = /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(avi[fs]|hei[cx]|hev[cx]|m[is]f1))/s;
const OTHER_PICTURES = /^(II\*\0|MM\0\*|BM.{4}\0{4}|8BPS|%PDF|\xff\n|.{4}JXL )|<svg[\s>]/s;

// Each upload is seen once, so libvips's cache would only hold memory; the queue bounds the rest.
sharp.cache(false);
export const conversions = createQueue(2, 40);

const refuse = (problem: Problem): ApiError => new ApiError(problem, { field: 'image' });

/** The height is bounded too, or a sliver would exceed what WebP can hold. */
const within = (width: number): ResizeOptions => ({
  width,
  height: width * 4,
  fit: 'inside',
  withoutEnlargement: true,
});

async function open(bytes: Buffer, { compression, icc }: Metadata): Promise<Sharp> {
  // Phones write JPEGs with harmless faults, which the default strictness refuses.
  if (compression !== 'hevc') return sharp(bytes, { autoOrient: true, failOn: 'error' });

  const { data, ...size } = await decodeHeic(bytes, MAX_PIXELS);
  const decoded = sharp(Buffer.from(data.buffer), { raw: { ...size, channels: 4 } });
  if (!icc) return decoded;
  const png = await decoded.resize(within(LARGEST_WIDTH)).png({ compressionLevel: 0 }).toBuffer();
  return sharp(withProfile(png, icc));
}

/** At the largest width, in 8-bit sRGB. */
async function decode(bytes: Buffer, metadata: Metadata): Promise<{ data: Uint8Array; info: OutputInfo }> {
  const tags = metadata.icc ? undefined : readColorTags(bytes, metadata.format);
  const space = tags ? colorSpaceOf(tags) : 'srgb';
  if (space === 'unknown') throw refuse(PICTURE_UNKNOWN_COLORS);
  const picture = (await open(bytes, metadata)).resize(within(LARGEST_WIDTH));
  if (space === 'srgb') return picture.toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });

  const deep = picture.toColourspace('rgb16').raw({ depth: 'ushort' });
  const { data, info } = await deep.toBuffer({ resolveWithObject: true });
  const samples = new Uint16Array(data.buffer, data.byteOffset, data.length / 2);
  return { data: toSrgb(samples, info.channels, space), info };
}

async function render(bytes: Buffer, metadata: Metadata): Promise<Rendition[]> {
  const { data, info } = await decode(bytes, metadata);
  const raw = { width: info.width, height: info.height, channels: info.channels };
  const renditions = [];
  // In turn: side by side, two pictures would take all four of the threads that files are read on.
  for (const width of PICTURE_WIDTHS) {
    const webp = await sharp(data, { raw }).resize(within(width)).webp({ quality: 78, effort: 3 }).toBuffer();
    renditions.push({ width, webp });
  }
  return renditions;
}

/** Each width as WebP: upright, in sRGB, and made from bare pixels, so without any metadata. */
export async function convertPicture(bytes: Buffer): Promise<Rendition[]> {
  if (bytes.length === 0) throw refuse(PICTURE_EMPTY);
  const head = bytes.toString('latin1', 0, 1024);
  if (!ACCEPTED.test(head))
    throw refuse(OTHER_PICTURES.test(head) ? PICTURE_UNSUPPORTED : PICTURE_UNREADABLE);
  try {
    const metadata = await sharp(bytes, { limitInputPixels: false }).metadata();
    const pixels = metadata.width * metadata.height;
    if (pixels > MAX_PIXELS) throw refuse(PICTURE_TOO_MANY_PIXELS);
    return await conversions(() => render(bytes, metadata), pixels > VAST_PIXELS ? 2 : 1);
  } catch (error) {
    // A decoder that is not installed is the operator's to mend, and no fault of the picture.
    const isMissingDecoder = (error as NodeJS.ErrnoException).code?.endsWith('MODULE_NOT_FOUND');
    throw error instanceof ApiError || isMissingDecoder ? error : refuse(PICTURE_UNREADABLE);
  }
}
