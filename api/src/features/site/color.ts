import { DEFAULT_IDENTITY, type SiteIdentity } from '@bouture/shared/contract';

/** `--color-paper-deep`, the darkest of the tones that lie under the main colour, or are written on it. */
const DARKEST_PAPER = '#f1eadb';
/** WCAG's level AA, for text. */
const MIN_CONTRAST = 4.5;

const channelsOf = (color: string): number[] => [...Buffer.from(color.slice(1), 'hex')];

function luminanceOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Below 1 when `dark` is the lighter of the two. */
export function contrastOf(dark: string, light: string): number {
  return (luminanceOf(light) + 0.05) / (luminanceOf(dark) + 0.05);
}

export function isReadable(color: string): boolean {
  return contrastOf(color, DARKEST_PAPER) >= MIN_CONTRAST;
}

/** Moves each channel by `share` of its way to the grey `level`. */
function blend(color: string, level: number, share: number): string {
  const channels = channelsOf(color).map((channel) => Math.round(channel + (level - channel) * share));
  return `#${Buffer.from(channels).toString('hex')}`;
}

/** No darker than the paper, so that whatever can be read on the paper can be read on it. */
function tintOf(color: string, share = 0.8): string {
  const tint = blend(color, 255, share);
  return contrastOf(DARKEST_PAPER, tint) >= 1 ? tint : tintOf(color, share + 0.01);
}

/** Those of the built-in green were picked by eye. */
export function shadesOf(color: string): SiteIdentity['shades'] {
  if (color === DEFAULT_IDENTITY.color) return DEFAULT_IDENTITY.shades;
  return { deep: blend(color, 0, 0.3), bright: blend(color, 255, 0.15), soft: tintOf(color) };
}
