import { privateChannel, type Channel, type ChannelEvents } from '@bouture/shared/contract';

export interface Subscription {
  sessionId: number;
  channel: string;
  deliver: (frame: string) => void;
  end: () => void;
}

/** Leaves room for an envelope within PostgreSQL's NOTIFY (8,000 bytes) and hosted Pusher's event (10 KB). */
const MAX_PAYLOAD_BYTES = 7000;

export function fitsInEvent(payload: unknown): boolean {
  return Buffer.byteLength(JSON.stringify(payload)) <= MAX_PAYLOAD_BYTES;
}

/** Who listens to what, in this process. */
export class PushHub {
  private readonly byMember = new Map<number, Set<Subscription>>();

  /** Returns the function that unsubscribes. */
  subscribe(userId: number, subscription: Subscription): () => void {
    const subscriptions = this.byMember.get(userId) ?? new Set();
    this.byMember.set(userId, subscriptions.add(subscription));
    return () => {
      if (subscriptions.delete(subscription) && subscriptions.size === 0) this.byMember.delete(userId);
    };
  }

  /** Call it after the commit: a client reacts to an event by fetching. */
  publish<Name extends Channel, Event extends keyof ChannelEvents[Name]>(
    userId: number,
    name: Name,
    event: Event,
    payload: ChannelEvents[Name][Event],
  ): void {
    const channel = privateChannel(name, userId);
    const frame = JSON.stringify({ event, channel, data: JSON.stringify(payload) });
    for (const subscription of this.byMember.get(userId) ?? []) {
      if (subscription.channel === channel) subscription.deliver(frame);
    }
  }

  endSession(userId: number, sessionId: number): void {
    for (const subscription of this.byMember.get(userId) ?? []) {
      if (subscription.sessionId === sessionId) subscription.end();
    }
  }
}
