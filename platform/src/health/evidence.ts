import { createHash } from 'node:crypto';

/** Networks fall into this few groups, so a group tells nothing of a visitor, yet one network is always in one. */
export const GROUPS = 64;
/** A group keeps only its latest views, which bounds both the storage and the weight of one network. */
const VIEWS_KEPT = 60;

/** What one beacon adds to a release's evidence. A tab's first failure is the last thing that it adds. */
export type Observation = [time: number, group: number, views: number, failures: 0 | 1];

/** Oldest first. */
export type Evidence = Observation[];

export interface Tally {
  views: number;
  failures: number;
}

export function groupOf(network: string): number {
  return createHash('sha256').update(network).digest().readUInt8() % GROUPS;
}

export function withObservations(evidence: Evidence, added: Evidence): Evidence {
  const kept = new Array<number>(GROUPS).fill(0);
  return [...evidence, ...added]
    .sort(([a], [b]) => a - b)
    .reverse()
    .filter(([, group, views]) => (kept[group] = (kept[group] ?? 0) + Math.max(views, 1)) <= VIEWS_KEPT)
    .reverse();
}

export function tally(evidence: Evidence): Tally {
  const sum = { views: 0, failures: 0 };
  for (const [, , views, failures] of evidence) {
    sum.views += views;
    sum.failures += failures;
  }
  return sum;
}

export function since(evidence: Evidence, start: number): Evidence {
  return evidence.filter(([time]) => time >= start);
}

/** The shortest end of the evidence that holds this many views, or else all of it. */
export function latest(evidence: Evidence, views: number): Evidence {
  let start = evidence.length;
  for (let counted = 0; start > 0 && counted < views;) counted += evidence[--start]?.[2] ?? 0;
  return evidence.slice(start);
}

/** Whether a finding still holds with any one group of networks left out, so that none can bring it about. */
export function holdsWithoutAnyGroup(sets: Evidence[], holds: (...sets: Evidence[]) => boolean): boolean {
  const without = (left: number): Evidence[] => sets.map((set) => set.filter(([, group]) => group !== left));
  return holds(...sets) && Array.from({ length: GROUPS }).every((_, group) => holds(...without(group)));
}
