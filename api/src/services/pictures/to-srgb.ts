import type { ColorTags } from './color-tags';

type Row = [number, number, number];
type Curve = (signal: number) => number;

export interface ColorSpace {
  /** From its linear red, green and blue to sRGB's. */
  matrix: [Row, Row, Row];
  /** From a signal to light, where 1 is the white of paper. */
  toLight: Curve;
}

/** Where HDR puts the white of paper, in cd/m² (ITU-R BT.2408). */
const PAPER_WHITE = 203;
/** Light above this is squeezed into what is left below white, so that highlights keep their shapes. */
const KNEE = 0.5;
const LEVELS = 65_536;

const srgb: Curve = (signal) => (signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4);

/** This curve and the next are those of ITU-R BT.2100. */
const pq: Curve = (signal) => {
  const root = signal ** (1 / 78.84375);
  const share = (Math.max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125);
  return (10_000 * share) / PAPER_WHITE;
};

const hlg: Curve = (signal) =>
  signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;

/** HLG codes the scene's light, which a screen of 1,000 cd/m² shows with a gamma of 1.2 on its luminance. */
const hlgGain = (red: number, green: number, blue: number): number =>
  (1000 / PAPER_WHITE) * (0.2126 * red + 0.7152 * green + 0.0722 * blue) ** 0.2;

const SAME: ColorSpace['matrix'] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const FROM_BT2020: ColorSpace['matrix'] = [
  [1.6605, -0.5876, -0.0728],
  [-0.1246, 1.1329, -0.0083],
  [-0.0182, -0.1006, 1.1187],
];
const FROM_DISPLAY_P3: ColorSpace['matrix'] = [
  [1.2249, -0.2249, 0],
  [-0.0421, 1.0421, 0],
  [-0.0196, -0.0786, 1.0983],
];

/** By code point. 2 is "unspecified"; television's standard primaries and curves pass for sRGB's. */
const MATRICES = new Map([
  ...[1, 2, 5, 6, 7].map((code) => [code, SAME] as const),
  [9, FROM_BT2020],
  [12, FROM_DISPLAY_P3],
]);
const CURVES = new Map<number, Curve>([
  ...[1, 2, 4, 5, 6, 7, 13, 14, 15].map((code) => [code, srgb] as const),
  [8, (signal) => signal],
  [16, pq],
  [18, hlg],
]);

export function colorSpaceOf({ primaries, transfer }: ColorTags): ColorSpace | 'srgb' | 'unknown' {
  const [matrix, toLight] = [MATRICES.get(primaries), CURVES.get(transfer)];
  if (!matrix || !toLight) return 'unknown';
  return matrix === SAME && toLight === srgb ? 'srgb' : { matrix, toLight };
}

const toSignal: Curve = (light) => (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

function squeeze(light: number): number {
  const excess = (light - KNEE) / (1 - KNEE);
  return KNEE + ((1 - KNEE) * excess) / (1 + excess);
}

/** From 16-bit RGB or RGBA to 8-bit sRGB. A bright pixel's channels are dimmed together, so it keeps its hue. */
export function toSrgb(samples: Uint16Array, channels: number, { matrix, toLight }: ColorSpace): Uint8Array {
  const lights = Float32Array.from({ length: LEVELS }, (_, level) => toLight(level / (LEVELS - 1)));
  const bytes = Uint8ClampedArray.from(
    { length: LEVELS },
    (_, level) => 255 * toSignal(level / (LEVELS - 1)),
  );
  const isHdr = toLight === pq || toLight === hlg;
  const lightAt = (at: number): number => lights[samples[at] ?? 0] ?? 0;
  const byteOf = (light: number): number => bytes[Math.round(Math.min(light, 1) * (LEVELS - 1))] ?? 0;
  const mix = (row: Row, at: number): number =>
    Math.max(row[0] * lightAt(at) + row[1] * lightAt(at + 1) + row[2] * lightAt(at + 2), 0);

  const pixels = new Uint8Array(samples.length);
  for (let at = 0; at < samples.length; at += channels) {
    const red = mix(matrix[0], at);
    const green = mix(matrix[1], at);
    const blue = mix(matrix[2], at);
    let gain = toLight === hlg ? hlgGain(red, green, blue) : 1;
    const peak = gain * Math.max(red, green, blue);
    if (isHdr && peak > KNEE) gain *= squeeze(peak) / peak;
    pixels[at] = byteOf(red * gain);
    pixels[at + 1] = byteOf(green * gain);
    pixels[at + 2] = byteOf(blue * gain);
    if (channels === 4) pixels[at + 3] = (samples[at + 3] ?? 0) >> 8;
  }
  return pixels;
}
