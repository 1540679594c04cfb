export type Queue = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Runs at most `concurrency` tasks at once, in order of arrival. */
export function createQueue(concurrency: number): Queue {
  let free = concurrency;
  const waiting: (() => void)[] = [];
  return async (task) => {
    if (free > 0) free -= 1;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free += 1;
    }
  };
}
