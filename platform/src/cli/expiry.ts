import { z } from 'zod';
import { Refusal } from '../refusal';

const DAY_MS = 24 * 60 * 60 * 1000;

/** A lone "m" is left out: it could mean minutes or months. A bare number counts days. */
const UNITS: [spelling: RegExp, milliseconds: number][] = [
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(mins?|minutes?)$/, 60 * 1000],
  [/^(h|hrs?|hours?)$/, DAY_MS / 24],
  [/^(d|days?|)$/, DAY_MS],
  [/^(w|weeks?)$/, 7 * DAY_MS],
  [/^(mo|months?)$/, 30 * DAY_MS],
  [/^(y|years?)$/, 365 * DAY_MS],
];

/** The time that `--expires` names. A date lasts to its end, in UTC. */
export function readExpiry(typed: string | undefined): string | undefined {
  const text = typed?.trim() ?? 'never';
  if (text.toLowerCase() === 'never') return undefined;
  if (z.iso.date().safeParse(text).success) return `${text}T23:59:59.999Z`;
  if (z.iso.datetime({ offset: true }).safeParse(text).success) return new Date(text).toISOString();

  const [, count, unit = ''] = /^(\d{1,3}|\d{4,5}(?= *\p{L})) *(\p{L}*)$/u.exec(text.toLowerCase()) ?? [];
  const length = UNITS.find(([spelling]) => spelling.test(unit))?.[1];
  const end = new Date(Date.now() + Number(count) * Number(length));
  if (end.getUTCFullYear() <= 9999) return end.toISOString();
  throw new Refusal(
    `--expires cannot read ${JSON.stringify(typed)}: give a duration such as 30min, 12h, 90d or 6mo, or a date as YYYY-MM-DD.`,
  );
}
