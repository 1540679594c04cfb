import { constants } from 'node:os';
import { InvalidArgumentError } from 'commander';
import { tearDown } from './teardown';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && +text >= min && +text <= max) return +text;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Runs a benchmark, and stops what it started however it ends. */
export async function run(benchmark: () => Promise<void>): Promise<void> {
  let ending = false;
  function end(code: number, error?: unknown): void {
    // Whatever was under way fails once its server is stopped.
    if (ending) return;
    ending = true;
    if (error) console.error(error);
    void tearDown().then(() => process.exit(code));
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => end(128 + constants.signals[signal]));
  process.on('uncaughtException', (error) => end(1, error));
  await benchmark().then(
    () => end(0),
    (error: unknown) => end(1, error),
  );
}
