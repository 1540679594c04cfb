import { PAGE_SIZE, type Message } from '@bouture/shared/contract';

/** A picture's signed path is valid for at least a week after it is fetched. */
const SHELF_LIFE_MS = 6 * 24 * 60 * 60 * 1000;

export interface StoredThread {
  /** None of the messages was fetched before this time. */
  since: number;
  messages: Message[];
}

export function toStored(messages: Message[], since: number): StoredThread {
  return { since, messages: messages.slice(-PAGE_SIZE.other) };
}

/** Gives nothing once the pictures' paths may have expired. */
export function fromStored(stored: StoredThread | undefined, now: number): Message[] {
  return stored && now - stored.since < SHELF_LIFE_MS ? stored.messages : [];
}
