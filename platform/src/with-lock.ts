import { setTimeout } from 'node:timers/promises';
import { tryLock } from '@bouture/api/lock';

const POLL_MS = 25;

/** Runs `work` while no other process, nor another call in this one, holds the lock on `file`. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  let unlock = tryLock(file);
  while (!unlock) {
    await setTimeout(POLL_MS);
    unlock = tryLock(file);
  }
  try {
    return await work();
  } finally {
    unlock();
  }
}
