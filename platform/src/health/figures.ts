// What is kept of one release's beacons. Its size is bounded, however many arrive.
import { FAULT_KINDS, VITALS } from '@bouture/shared/registry';
import type { Counts, Fault, ReleaseNews, Vital } from '@bouture/shared/registry';
import { withObservations, type Evidence } from './evidence';

const HOURS_KEPT = 7 * 24;
const FAULTS_KEPT = 50;
/** Each bin of a histogram is this much wider than the one before. */
const BIN_GROWTH = 1.05;
/** The smallest step that is worth telling apart. */
const VITAL_UNIT: Record<Vital, number> = { LCP: 1, INP: 1, CLS: 0.001 };

export interface Figures {
  format: 1;
  counts: Counts;
  /** By the hour's start, in ISO form. */
  hours: Record<string, Counts>;
  /** How many measures fell in each bin. */
  vitals: Partial<Record<Vital, Record<string, number>>>;
  /** The commonest first. */
  faults: { fault: Fault; count: number }[];
  evidence: Evidence;
}

export interface Received extends ReleaseNews {
  time: number;
  /** The sender's group of networks. */
  group: number;
}

const noCounts = (): Counts => ({ views: 0, load: 0, render: 0, uncaught: 0, api: 0 });

export function noFigures(): Figures {
  return { format: 1, counts: noCounts(), hours: {}, vitals: {}, faults: [], evidence: [] };
}

export function addNews(figures: Figures, received: Received[]): void {
  const faults = new Map(figures.faults.map((known) => [JSON.stringify(known.fault), known]));
  for (const news of received) {
    const hour = `${new Date(news.time).toISOString().slice(0, 13)}:00:00Z`;
    for (const counts of [figures.counts, (figures.hours[hour] ??= noCounts())]) {
      counts.views += news.views;
      for (const kind of FAULT_KINDS)
        counts[kind] += news.faults.filter((fault) => fault.kind === kind).length;
    }
    for (const fault of news.faults) {
      const key = JSON.stringify(fault);
      faults.set(key, { fault, count: (faults.get(key)?.count ?? 0) + 1 });
    }
    for (const vital of VITALS) {
      const value = news.vitals[vital];
      if (value === undefined) continue;
      const bins = (figures.vitals[vital] ??= {});
      const bin = Math.round(Math.log1p(value / VITAL_UNIT[vital]) / Math.log(BIN_GROWTH));
      bins[bin] = (bins[bin] ?? 0) + 1;
    }
  }
  figures.hours = Object.fromEntries(Object.entries(figures.hours).slice(-HOURS_KEPT));
  // Reversed, so that among equals a new fault displaces an old one.
  figures.faults = [...faults.values()]
    .reverse()
    .sort((a, b) => b.count - a.count)
    .slice(0, FAULTS_KEPT);
  figures.evidence = withObservations(
    figures.evidence,
    received
      .filter(({ judged }) => judged.views > 0 || judged.failed)
      .map(({ time, group, judged }) => [time, group, judged.views, judged.failed ? 1 : 0]),
  );
}

/** Within 3% of the true one. */
export function thirdQuartile(figures: Figures, vital: Vital): number | undefined {
  // Whole-number keys come in ascending order.
  const bins = Object.entries(figures.vitals[vital] ?? {});
  let left = 0.75 * bins.reduce((total, [, count]) => total + count, 0);
  const [bin] = bins.find(([, count]) => (left -= count) <= 0) ?? [];
  return bin === undefined
    ? undefined
    : Number((Math.round(BIN_GROWTH ** Number(bin) - 1) * VITAL_UNIT[vital]).toFixed(3));
}
