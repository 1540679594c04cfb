import type { Language } from '@bouture/shared/contract';
import { format, formatDistanceStrict, type Locale } from 'date-fns';
import { enUS } from 'date-fns/locale/en-US';
import { fr } from 'date-fns/locale/fr';

const LOCALES: Record<Language, Locale> = { en: enUS, fr };

/** Both languages use the same patterns, the 12-hour clock included. */
const PATTERNS = { messageTime: 'hh:mm a', postedDate: 'dd MMM yyyy', day: 'PPPP' } as const;

export const MINUTE_MS = 60_000;

export function formatInstant(instant: string, as: keyof typeof PATTERNS, language: Language): string {
  return format(instant, PATTERNS[as], { locale: LOCALES[language] });
}

/** Undefined within the last minute, and for a server whose clock is ahead of this one. */
export function timeAgo(instant: string, now: number, language: Language): string | undefined {
  if (now - Date.parse(instant) < MINUTE_MS) return undefined;
  return formatDistanceStrict(instant, now, {
    addSuffix: true,
    roundingMethod: 'floor',
    locale: LOCALES[language],
  });
}
