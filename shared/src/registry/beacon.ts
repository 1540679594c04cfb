// What a browser tells the server of the releases that it runs. Released shells send this format.

export const BEACON_PATH = '/api/health/beacons';

/** `load`: a page or a filler did not arrive. `render`: it threw. `api`: a call of its own failed. */
export const FAULT_KINDS = ['load', 'render', 'uncaught', 'api'] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export const VITALS = ['LCP', 'INP', 'CLS'] as const;
export type Vital = (typeof VITALS)[number];

export const BEACON_LIMITS = { releases: 20, views: 20, faults: 5, frames: 4 };

/** A place in one of the release's own scripts. Both numbers start at 1. */
export type Frame = [file: string, line: number, column: number];

/** It never holds an error's message, which may quote what a member typed. */
export interface Fault {
  kind: FaultKind;
  /** The error's class; or a call's status, method and first segment, as in `503 GET /announces`. */
  name: string;
  frames: Frame[];
}

/** What one tab has seen of one release since its last beacon. */
export interface ReleaseNews {
  app: string;
  version: string;
  views: number;
  faults: Fault[];
  vitals: Partial<Record<Vital, number>>;
  /** The part that the release answers for: nothing during an outage, and nothing after the tab's first failure. */
  judged: { views: number; failed: boolean };
}
