import { setTimeout } from 'node:timers/promises';
import Pusher from 'pusher';
import { signedInAmong } from '../../auth/sessions';
import type { Database } from '../../database/database';
import { MINUTE } from '../../system/durations';
import type { PusherSettings } from '../../system/settings';
import type { PrintLine } from '../../system/startup-error';
import type { Carrier, Dispatch, PushEvent } from './carrier';

/** The most that Pusher takes in one request. */
const BATCH_SIZE = 10;
const MAX_WAITING_EVENTS = 1000;
const ANSWER_MILLISECONDS = 5000;
const PAUSE_MILLISECONDS = { first: 2000, longest: 5 * MINUTE };
const STOP_MILLISECONDS = 2000;

/** The answer's body holds the reason, such as a quota. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Pusher.RequestError)) return 'the database does not answer';
  const body = error.body?.replace(/\s+/g, ' ').trim().slice(0, 200);
  return body ? `${error.message} (${body})` : error.message;
}

/**
 * Hands dispatches to hosted Pusher in the background, so that no request waits for it. Pusher ends sockets by
 * member only: not those of one token, and not everyone's.
 */
export class HostedPusher implements Carrier {
  readonly sdk: Pusher;
  private readonly events: PushEvent[] = [];
  /** Members who lost a right or missed an event, until Pusher has ended their sockets. */
  private readonly toEnd = new Set<number>();
  private triggering: Promise<void> | undefined;
  private ending: Promise<void> | undefined;
  /** Why the last request failed, if it did. */
  private failure: string | undefined;
  /** Only an event that gets through resets it: over its quota, Pusher may take other requests. */
  private pause = PAUSE_MILLISECONDS.first;
  private isStopped = false;

  constructor(
    private readonly db: Database,
    readonly settings: PusherSettings,
    private readonly print: PrintLine,
  ) {
    this.sdk = new Pusher({ ...settings, useTLS: true, timeout: ANSWER_MILLISECONDS });
  }

  send(dispatch: Dispatch): void {
    if (dispatch.kind === 'end-all' || this.isStopped) return;
    // While Pusher fails, only `endAll` tries it, after its pauses.
    if (dispatch.kind === 'event' && !this.failure && this.events.length < MAX_WAITING_EVENTS) {
      this.events.push(dispatch);
      this.triggering ??= this.triggerAll();
    } else {
      this.toEnd.add(dispatch.userId);
      this.ending ??= this.endAll();
    }
  }

  async stop(): Promise<void> {
    const deadline = setTimeout(STOP_MILLISECONDS, undefined, { ref: false });
    await Promise.race([Promise.all([this.triggering, this.ending]), deadline]);
    this.isStopped = true;
  }

  private async triggerAll(): Promise<void> {
    // Lets the other events of the same change join the batch.
    await Promise.resolve();
    while (this.events.length > 0 && !this.isStopped) {
      const batch = this.events.splice(0, BATCH_SIZE);
      if (await this.succeeds(this.trigger(batch))) {
        this.pause = PAUSE_MILLISECONDS.first;
        continue;
      }
      for (const { userId } of [...batch, ...this.events.splice(0)]) this.send({ kind: 'end', userId });
    }
    this.triggering = undefined;
  }

  /** A client that never signs in to Pusher cannot be ended there, but it can be left with nothing to hear. */
  private async trigger(events: PushEvent[]): Promise<Pusher.Response | undefined> {
    const userIds = events.map(({ userId }) => userId);
    const signedIn = await signedInAmong(this.db, userIds);
    const batch = events
      .filter(({ userId }) => signedIn.has(userId))
      .map(({ channel, event, payload }) => ({ channel, name: event, data: payload }));
    return batch.length > 0 && !this.isStopped ? this.sdk.triggerBatch(batch) : undefined;
  }

  private async endAll(): Promise<void> {
    // The loop also visits the members who are added, or added again, while it runs.
    for (const userId of this.toEnd) {
      if (this.failure) await this.backOff();
      if (this.isStopped) break;
      this.toEnd.delete(userId);
      if (!(await this.succeeds(this.sdk.terminateUserConnections(String(userId))))) this.toEnd.add(userId);
    }
    this.ending = undefined;
  }

  private async backOff(): Promise<void> {
    await setTimeout(this.pause, undefined, { ref: false });
    this.pause = Math.min(2 * this.pause, PAUSE_MILLISECONDS.longest);
  }

  private async succeeds(request: Promise<Pusher.Response | undefined>): Promise<boolean> {
    try {
      // An unread answer would keep its connection from being used again.
      (await request)?.body.resume();
      this.failure = undefined;
    } catch (error) {
      const reason = reasonOf(error);
      if (reason !== this.failure) this.print(`Live events do not reach Pusher: ${reason}.`);
      this.failure = reason;
    }
    return !this.failure;
  }
}
