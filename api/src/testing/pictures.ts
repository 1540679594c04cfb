import { readFile } from 'node:fs/promises';
import { crc32, deflateSync } from 'node:zlib';
import sharp, { type Sharp } from 'sharp';

export const GREEN = { r: 40, g: 160, b: 80 };

/** Green, with a red square in the top-left corner that shows which way is up. */
export async function marked(width = 96, height = 64, alpha = 1): Promise<Sharp> {
  const square = { create: { width: 24, height: 24, channels: 3, background: 'red' } } as const;
  const canvas = sharp({ create: { width, height, channels: 4, background: { ...GREEN, alpha } } });
  return sharp(
    await canvas
      .composite([{ input: square, left: 0, top: 0 }])
      .png()
      .toBuffer(),
  );
}

export async function photo(width?: number, height?: number): Promise<Buffer> {
  return (await marked(width, height)).jpeg().toBuffer();
}

/** `marked()` in Display P3, as an iPhone writes it. Made with `heif-enc`, since sharp has no HEVC encoder. */
export function markedHeic(): Promise<Buffer> {
  return readFile(new URL('marked-p3.heic', import.meta.url));
}

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A valid black PNG at one bit a pixel: small as a file, however vast as a picture. */
export function blackSquare(side: number): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))), { level: 1 })),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}
