import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const stops: (() => unknown)[] = [];
let stopping = Promise.resolve();

export function atTeardown(stop: () => unknown): void {
  stops.push(stop);
}

/** Stops all that was started, the latest first. One failure spares none of the rest. */
export function tearDown(): Promise<void> {
  stopping = stopping.then(async () => {
    for (let stop = stops.pop(); stop; stop = stops.pop()) {
      await Promise.resolve().then(stop).catch(console.error);
    }
  });
  return stopping;
}

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'bouture-bench-'));
  atTeardown(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
