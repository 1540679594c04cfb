import type { JsonLd, Template } from '@bouture/shared/remote';
import { BLANK } from '../releases/document-schema';

/** What a template's blanks are read from. */
export type Fields = Record<string, unknown>;

const DEFAULT_ZONE = 'Europe/Paris';
/** A team's server may send one, and no URL can hold it. */
const LONE_SURROGATE = /\p{Cs}/gu;

export function fieldOf(fields: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (value, name) => (value && Object.hasOwn(value, name) ? (value as Fields)[name] : undefined),
      fields,
    );
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** In the item's own `time_zone`, when it has one. */
function spellDate(instant: string, fields: Fields): string | undefined {
  const timeZone = typeof fields.time_zone === 'string' ? fields.time_zone : DEFAULT_ZONE;
  try {
    // Making a format takes longer than all the rest of a list's line.
    const format =
      dateFormats.get(timeZone) ??
      new Intl.DateTimeFormat('fr', { dateStyle: 'full', timeStyle: 'short', timeZone });
    dateFormats.set(timeZone, format);
    return format.format(new Date(instant));
  } catch {
    return undefined;
  }
}

/** Undefined when a blank has no value. A value is never read for blanks itself. */
export function fill(
  template: Template | undefined,
  fields: Fields,
  encode: (value: string) => string = String,
): string | undefined {
  const lacking: string[] = [];
  const text = template?.replace(BLANK, (blank, path: string, asDate: string | undefined) => {
    const field = fieldOf(fields, path);
    const plain =
      typeof field === 'string' || typeof field === 'number'
        ? String(field).replace(LONE_SURROGATE, '')
        : undefined;
    const value = plain && asDate ? spellDate(plain, fields) : plain;
    if (!value) lacking.push(blank);
    return encode(value ?? '');
  });
  return lacking.length > 0 ? undefined : text;
}

/** A route's path, with fields in the place of its `:params`. No value can leave its segment. */
export const fillPath = (path: string, fields: Fields): string | undefined =>
  fill(path.replace(/:(\w+)/g, '{$1}'), fields, encodeURIComponent);

export function fillJsonLd(value: JsonLd, fields: Fields): unknown {
  if (typeof value === 'string') return fill(value, fields);
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.flatMap((item) => [fillJsonLd(item, fields) ?? []].flat());
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, fillJsonLd(item, fields)]));
}
