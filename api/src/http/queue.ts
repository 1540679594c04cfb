import { ApiError } from './api-error';
import { BUSY } from './problems';

export interface Queue {
  /** `places` is how much of the queue's concurrency the task takes. */
  <Result>(task: () => Promise<Result>, places?: number): Promise<Result>;
  /** How many tasks are in each state. */
  counts: () => Record<'running' | 'waiting' | 'ended', number>;
}

/** Runs at most `concurrency` tasks at once, in order of arrival. Beyond `maxWaiting`, a task is refused. */
export function createQueue(concurrency: number, maxWaiting = Infinity): Queue {
  let free = concurrency;
  let [running, ended] = [0, 0];
  const waiting: { places: number; start: () => void }[] = [];

  function advance(): void {
    while (waiting[0] && waiting[0].places <= free) {
      free -= waiting[0].places;
      waiting.shift()?.start();
    }
  }

  async function run<Result>(task: () => Promise<Result>, places = 1): Promise<Result> {
    if (waiting.length >= maxWaiting) throw new ApiError(BUSY);
    await new Promise<void>((start) => {
      waiting.push({ places, start });
      advance();
    });
    running += 1;
    try {
      return await task();
    } finally {
      running -= 1;
      ended += 1;
      free += places;
      advance();
    }
  }

  return Object.assign(run, { counts: () => ({ running, waiting: waiting.length, ended }) });
}
