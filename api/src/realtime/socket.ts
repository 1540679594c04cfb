import { randomInt } from 'node:crypto';
import type { WebSocket, WebsocketPluginOptions } from '@fastify/websocket';
import { z } from 'zod';
import { sessionExpiry } from '../accounts/sessions';
import type { Services } from '../services';
import { readGrant } from './grants';

/** After this much silence pusher-js pings; a socket that stays silent four times as long is dead. */
const ACTIVITY_TIMEOUT_SECONDS = 30;
const IDLE_MILLISECONDS = 4 * ACTIVITY_TIMEOUT_SECONDS * 1000;
const MAX_SUBSCRIPTIONS = 8;
const MAX_UNSENT_BYTES = 1024 * 1024;

/** In Pusher's protocol, the client gives up after 40xx, and comes back at once after 42xx. */
export const CLOSE = { unknownApp: 4001, badFrame: 4008, reconnect: 4200 };

export const SOCKET_OPTIONS: WebsocketPluginOptions = {
  options: { maxPayload: 4096 },
  // A client's broken frame is not worth a line in the log.
  errorHandler: (_error, socket) => socket.terminate(),
  // A polite close would wait on peers that are gone.
  preClose(done) {
    for (const socket of this.websocketServer.clients) socket.terminate();
    this.websocketServer.close(() => done());
  },
};

const frameSchema = z.object({ event: z.string(), data: z.unknown().optional() });
const channelSchema = z.object({ channel: z.string(), auth: z.string().default('') });

/** The server's side of Pusher's protocol 7, for private channels. */
export class PushSocket {
  private readonly id = `${randomInt(2 ** 40)}.${randomInt(2 ** 40)}`;
  private readonly subscriptions = new Map<string, () => void>();

  constructor(
    private readonly socket: WebSocket,
    private readonly services: Services,
  ) {}

  serve(): void {
    const { socket } = this;
    // A client that keeps receiving events has no reason to ping, so the server asks.
    const heartbeat = setInterval(() => socket.ping(), ACTIVITY_TIMEOUT_SECONDS * 1000);
    const idle = setTimeout(() => socket.terminate(), IDLE_MILLISECONDS);
    socket.on('pong', () => this.subscriptions.size > 0 && idle.refresh());
    socket.on('message', (bytes: Buffer) => {
      this.receive(bytes.toString()).catch(() => this.close(CLOSE.reconnect));
    });
    socket.on('close', () => {
      clearInterval(heartbeat);
      clearTimeout(idle);
      this.unsubscribeAll();
    });
    this.send('pusher:connection_established', {
      socket_id: this.id,
      activity_timeout: ACTIVITY_TIMEOUT_SECONDS,
    });
  }

  private async receive(text: string): Promise<void> {
    if (this.socket.readyState !== this.socket.OPEN) return;
    let frame, target;
    try {
      frame = frameSchema.parse(JSON.parse(text));
      if (/^pusher:(un)?subscribe$/.test(frame.event)) target = channelSchema.parse(frame.data);
    } catch {
      this.close(CLOSE.badFrame);
      return;
    }
    if (frame.event === 'pusher:ping') this.send('pusher:pong', {});
    if (target) this.unsubscribe(target.channel);
    if (target && frame.event === 'pusher:subscribe') await this.subscribe(target.channel, target.auth);
  }

  private async subscribe(channel: string, auth: string): Promise<void> {
    const { db, push, secrets } = this.services;
    const grant = readGrant(secrets.push, this.id, channel, auth);
    if (!grant || this.subscriptions.size >= MAX_SUBSCRIPTIONS) {
      this.send('pusher:subscription_error', { type: 'AuthError', status: 401 }, channel);
      return;
    }
    // Listed before the session is checked, so a logout in between still finds it; silent until then.
    let validUntil: Date | undefined = undefined;
    const end = (): void => this.close(CLOSE.reconnect);
    const deliver = (frame: string): void => {
      if (validUntil === undefined) return;
      if (validUntil > new Date()) this.write(frame);
      else end();
    };
    this.subscriptions.set(
      channel,
      push.subscribe(grant.userId, { sessionId: grant.sessionId, channel, deliver, end }),
    );
    validUntil = await sessionExpiry(db, grant.sessionId);
    if (validUntil) this.send('pusher_internal:subscription_succeeded', {}, channel);
    else end();
  }

  private unsubscribe(channel: string): void {
    this.subscriptions.get(channel)?.();
    this.subscriptions.delete(channel);
  }

  private unsubscribeAll(): void {
    for (const channel of this.subscriptions.keys()) this.unsubscribe(channel);
  }

  private close(code: number): void {
    this.unsubscribeAll();
    this.socket.close(code);
  }

  private send(event: string, data: object, channel?: string): void {
    this.write(JSON.stringify({ event, channel, data: JSON.stringify(data) }));
  }

  /** A client that does not read is dropped; it fetches what it missed when it returns. */
  private write(frame: string): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(frame);
  }
}
