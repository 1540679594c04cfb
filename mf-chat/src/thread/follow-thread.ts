import type { Message, MessageCreated } from '@bouture/shared/contract';
import type { ApiPage } from '@bouture/shared/runtime';
import {
  caughtUp,
  fallBehind,
  restore,
  withEvent,
  withMissed,
  withNewest,
  withOlder,
  type Thread,
} from './thread';

const RETRY_MS = 5000;

export interface MessageSource {
  newest: (signal: AbortSignal) => Promise<ApiPage<Message>>;
  after: (id: number, signal: AbortSignal) => Promise<ApiPage<Message>>;
  older: (path: string) => Promise<ApiPage<Message>>;
}

export interface ThreadState {
  thread: Thread;
  /** Why the latest messages could not be fetched. */
  error?: Error | undefined;
  loadingOlder?: boolean;
  olderError?: Error | undefined;
}

export interface ThreadFollower {
  state: () => ThreadState;
  subscribe: (onChange: () => void) => () => void;
  /** Fetches all that came after the cursor, and tries again until it succeeds or is stopped. */
  catchUp: () => void;
  /** Catches up, unless that has begun. */
  start: () => void;
  receive: (event: MessageCreated) => void;
  loadOlder: () => void;
  stop: () => void;
}

export function followThread(source: MessageSource, stored: Message[]): ThreadFollower {
  const listeners = new Set<() => void>();
  let state: ThreadState = { thread: restore(stored) };
  let running: AbortController | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function set(change: Partial<ThreadState>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  function stop(): void {
    running?.abort();
    clearTimeout(retry);
  }

  /** Resolves to whether newer messages remain. */
  async function fetchNext(signal: AbortSignal): Promise<boolean> {
    const { cursor } = state.thread;
    const page = await (cursor === undefined ? source.newest(signal) : source.after(cursor, signal));
    signal.throwIfAborted();
    set({
      thread: cursor === undefined ? withNewest(state.thread, page) : withMissed(state.thread, page.items),
    });
    return cursor !== undefined && page.next !== null;
  }

  // A fetch under way may predate what was missed, or hang on a dead connection, so it is replaced.
  async function catchUp(): Promise<void> {
    stop();
    const { signal } = (running = new AbortController());
    set({ thread: fallBehind(state.thread) });
    try {
      while (await fetchNext(signal));
      signal.throwIfAborted();
      set({ thread: caughtUp(state.thread), error: undefined });
    } catch (error) {
      if (signal.aborted) return;
      set({ error: error as Error });
      retry = setTimeout(() => void catchUp(), RETRY_MS);
    }
  }

  async function loadOlder(): Promise<void> {
    const { older } = state.thread;
    if (older === null || state.loadingOlder) return;
    set({ loadingOlder: true, olderError: undefined });
    try {
      const page = await source.older(older);
      set({ thread: withOlder(state.thread, page), loadingOlder: false });
    } catch (error) {
      set({ olderError: error as Error, loadingOlder: false });
    }
  }

  return {
    state: () => state,
    subscribe(onChange) {
      listeners.add(onChange);
      return () => void listeners.delete(onChange);
    },
    catchUp: () => void catchUp(),
    start() {
      if (!running || running.signal.aborted) void catchUp();
    },
    receive(event) {
      if (event.partial) void catchUp();
      else set({ thread: withEvent(state.thread, event.message) });
    },
    loadOlder: () => void loadOlder(),
    stop,
  };
}
