import type { Message } from '@bouture/shared/contract';
import type { ApiPage } from '@bouture/shared/runtime';

/** The messages of one conversation. They are always an unbroken run of it, in the order of their ids. */
export interface Thread {
  messages: Message[];
  /**
   * The last id that a fetch has vouched for; undefined while `messages` come from storage.
   * An event never moves it, because the event before may have been lost.
   */
  cursor: number | undefined;
  /** The path of the page before `messages`. */
  older: string | null;
  /** While the thread catches up, the events that wait for it: to show them sooner would open a gap. */
  held: Message[] | undefined;
  /** The messages that were last added at the end. History is never among them. */
  arrived: Message[];
}

export function restore(stored: Message[]): Thread {
  return { messages: stored, cursor: undefined, older: null, held: [], arrived: [] };
}

function unknownTo({ messages }: Thread, candidates: Message[]): Message[] {
  const known = new Set(messages.map(({ id }) => id));
  return candidates.filter(({ id }) => !known.has(id) && known.add(id));
}

function append(thread: Thread, candidates: Message[]): Thread {
  const arrived = unknownTo(thread, candidates);
  if (arrived.length === 0) return thread;
  return { ...thread, arrived, messages: [...thread.messages, ...arrived].sort((a, b) => a.id - b.id) };
}

/** The newest page replaces the stored messages, which may be far behind it and hold old picture paths. */
export function withNewest(thread: Thread, { items, next }: ApiPage<Message>): Thread {
  const cursor = items.at(-1)?.id ?? 0;
  return {
    ...thread,
    messages: items,
    older: next,
    cursor,
    held: thread.held?.filter(({ id }) => id > cursor),
  };
}

export function withMissed(thread: Thread, missed: Message[]): Thread {
  return { ...append(thread, missed), cursor: missed.at(-1)?.id ?? thread.cursor };
}

export function withOlder(thread: Thread, { items, next }: ApiPage<Message>): Thread {
  return { ...thread, messages: [...unknownTo(thread, items), ...thread.messages], older: next };
}

export function withEvent(thread: Thread, message: Message): Thread {
  return thread.held ? { ...thread, held: [...thread.held, message] } : append(thread, [message]);
}

export function fallBehind(thread: Thread): Thread {
  return { ...thread, held: thread.held ?? [] };
}

export function caughtUp(thread: Thread): Thread {
  return { ...append(thread, thread.held ?? []), held: undefined };
}
