import { FAULT_KINDS, type Counts, type ReleaseHealth } from '@bouture/shared/registry';
import { createContext } from 'react';

const HOUR_MS = 60 * 60 * 1000;

/** How many hours a chart may show. */
export const PERIODS = [24, 168] as const;

export interface Period {
  length: number;
  now: number;
}

export const PeriodContext = createContext<Period>({ length: PERIODS[0], now: 0 });

export interface Hour {
  start: number;
  views: number;
  faults: number;
}

export function faultsIn(counts: Counts): number {
  return FAULT_KINDS.reduce((sum, kind) => sum + counts[kind], 0);
}

/** Charts that stand together end together: now if one release is live, and else with the last hour counted. */
export function endOf(releases: ReleaseHealth[], now: number): number {
  // The reader's clock may be behind the server's.
  const counted = releases.flatMap(({ hours }) => hours.map(({ hour }) => Date.parse(hour)));
  const isCurrent = counted.length === 0 || releases.some(({ status }) => status === 'live');
  return Math.max(...counted, isCurrent ? now - (now % HOUR_MS) : 0);
}

/** Every hour up to the one that starts at `end`, the quiet ones too. */
export function hoursUntil({ hours }: ReleaseHealth, end: number, length: number): Hour[] {
  const counted = new Map(hours.map((counts) => [Date.parse(counts.hour), counts]));
  return Array.from({ length }, (_, index) => {
    const start = end - (length - 1 - index) * HOUR_MS;
    const counts = counted.get(start);
    return { start, views: counts?.views ?? 0, faults: counts ? faultsIn(counts) : 0 };
  });
}
