import { fork } from 'node:child_process';
import { once } from 'node:events';
import { atTeardown } from '../../teardown';
import type { Member } from './members';

export interface Order {
  url: string;
  readers: Member[];
}

export type Heard =
  { kind: 'message'; readerId: number; content: string; at: number } | { kind: 'closed' } | { kind: 'ready' };

/** Milliseconds, on a clock that all processes of the machine share. */
export const clock = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Gives each reader a socket, in a process of their own: one process may not open files enough for all. */
export function startListeners(order: Order, hear: (heard: Heard) => void): Promise<void> {
  const child = fork(new URL('listening-process.ts', import.meta.url));
  const ended = once(child, 'exit');
  atTeardown(() => child.kill('SIGKILL') && ended);
  child.send(order);
  return new Promise((resolve, reject) => {
    child.on('message', (heard: Heard) => (heard.kind === 'ready' ? resolve() : hear(heard)));
    ended.then(() => reject(new Error('The sockets could not be opened. See `ulimit -n`.')), reject);
  });
}
