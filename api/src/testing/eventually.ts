import { setTimeout } from 'node:timers/promises';

/** Repeats `check` until it stops throwing. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + 30_000; ; await setTimeout(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
