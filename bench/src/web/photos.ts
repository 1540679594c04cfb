import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';

/** What five photographs of plants weigh, in bytes, as the API serves them 320, 640 and 1,280 pixels wide. */
const WEIGHTS = [
  [10_182, 25_668, 57_148],
  [6810, 17_654, 49_066],
  [7954, 17_294, 40_828],
  [3840, 8432, 16_736],
  [10_736, 42_554, 140_786],
];
const WIDTHS = [320, 640, 1280];
const [WIDTH, HEIGHT] = [1280, 854];

/** Smooth noise, between -1 and 1, whose spots are about `size` pixels wide. The same seed gives the same. */
async function grain(size: number, seed: number): Promise<Float32Array> {
  const raw = { width: Math.ceil(WIDTH / size), height: Math.ceil(HEIGHT / size), channels: 1 } as const;
  let state = seed;
  const spots = Uint8Array.from(
    { length: raw.width * raw.height },
    () => (state = (state * 48_271) % 2_147_483_647),
  );
  const pixels = await sharp(spots, { raw }).resize(WIDTH, HEIGHT).toColourspace('b-w').raw().toBuffer();
  return Float32Array.from(pixels, (value) => value / 128 - 1);
}

/** Adds grain of three sizes, each in the amount that brings one width to its weight. */
async function pictureWeighing(weights: number[], seed: number): Promise<Buffer> {
  const grains = await Promise.all([24, 6, 2].map((size) => grain(size, seed + size)));
  const amounts = [30, 12, 6];
  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT * 3);
  let picture: Buffer = Buffer.alloc(0);
  for (let pass = 0; pass < 8; pass++) {
    for (let index = 0; index < WIDTH * HEIGHT; index++) {
      let light = 0;
      for (let layer = 0; layer < 3; layer++) light += (grains[layer]?.[index] ?? 0) * (amounts[layer] ?? 0);
      pixels[index * 3] = 95 + light;
      pixels[index * 3 + 1] = 135 + light;
      pixels[index * 3 + 2] = 85 + light;
    }
    const raw = { width: WIDTH, height: HEIGHT, channels: 3 } as const;
    picture = await sharp(pixels, { raw }).jpeg({ quality: 92 }).toBuffer();
    for (const [layer, width] of WIDTHS.entries()) {
      const { length } = await sharp(picture).resize(width).webp({ quality: 78, effort: 3 }).toBuffer();
      amounts[layer] = (amounts[layer] ?? 0) * ((weights[layer] ?? 0) / length) ** 0.7;
    }
  }
  return picture;
}

/** The pictures in a folder; without one, generated pictures that weigh what photographs do. */
export async function photos(folder?: string): Promise<Buffer[]> {
  if (!folder) return Promise.all(WEIGHTS.map((weights, index) => pictureWeighing(weights, 1000 * index)));
  const names = (await readdir(folder)).filter((name) => /\.(jpe?g|png|webp)$/i.test(name)).sort();
  if (names.length === 0) throw new Error(`${folder} holds no JPEG, PNG or WebP picture.`);
  return Promise.all(names.map((name) => readFile(join(folder, name))));
}
