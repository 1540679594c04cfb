import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { convertPicture } from './convert';

const flat = ([r, g, b], alpha) =>
  sharp({ create: { width: 16, height: 16, channels: alpha ? 4 : 3, background: { r, g, b, alpha } } });

/** The encoder writes no tags, so they take the place of a profile. */
async function avif(signals, primaries, transfer, bitdepth = 10) {
  const file = await flat(signals).withIccProfile('srgb').avif({ quality: 100, bitdepth }).toBuffer();
  file.set([...Buffer.from('nclx'), 0, primaries, 0, transfer, 0, 6, 0x80], file.indexOf('colrrICC') + 4);
  return file;
}

async function png(signals, primaries, transfer, alpha) {
  const file = await flat(signals, alpha).png().toBuffer();
  const chunk = Buffer.from([0, 0, 0, 4, ...Buffer.from('cICP'), primaries, transfer, 0, 1, 0, 0, 0, 0]);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([file.subarray(0, 33), chunk, file.subarray(33)]);
}

/** Within what eight bits of PQ, and WebP, lose. */
async function expectShown(file, color) {
  const [{ webp }] = await convertPicture(await file);
  const shown = [...(await sharp(webp).raw().toBuffer()).subarray(0, color.length)];
  expect(shown.map((value, index) => (Math.abs(value - color[index]) <= 8 ? color[index] : value))).toEqual(
    color,
  );
}

const LEAF = [60, 140, 50];

// Each is LEAF, encoded by the formulas of ITU-R BT.2100 and BT.2087 with paper white at 203 cd/m².
test.each([
  ['PQ in BT.2020', () => avif([95, 112, 78], 9, 16)],
  ['HLG in BT.2020', () => avif([89, 129, 59], 9, 18)],
  ['Display P3', () => avif([82, 138, 62], 12, 13, 8)],
  ['plain sRGB', () => avif(LEAF, 1, 13)],
  ['PQ in a PNG', () => png([95, 112, 78], 9, 16)],
  ['16 bits with a profile', () => flat(LEAF).withIccProfile('p3').toColourspace('rgb16').png().toBuffer()],
])('a member’s leaf in %s keeps its green', (_space, make) => expectShown(make(), LEAF));

test('a transparent HDR picture stays transparent', () =>
  expectShown(png([95, 112, 78], 9, 16, 0.5), [...LEAF, 128]));

test('HDR highlights stay apart, and below white', async () => {
  await expectShown(avif([148, 148, 148], 9, 16), [225, 225, 225]);
  await expectShown(avif([192, 192, 192], 9, 16), [249, 249, 249]);
});

test('a picture in a colour space that cannot be shown is refused with the cause', async () => {
  await expect(convertPicture(await avif(LEAF, 10, 17))).rejects.toMatchObject({
    problem: { en: expect.stringContaining('colour space') },
  });
});
