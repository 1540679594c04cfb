import type { Figure } from '../report';

export interface Options {
  rounds: number;
  minutes: number;
}

export interface Outcome {
  figures: Figure[];
  samples: object;
}

/** Leaves what it starts to the teardown. */
export type Part = (options: Options) => Promise<Outcome>;
