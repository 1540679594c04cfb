import Pusher, { type Options } from 'pusher-js';
import { privateChannel, type Channel, type RealtimeOptions } from '../../contract';
import type { Api } from '../../runtime/api';
import type { ChannelListener } from '../../runtime/services';

const RESUBSCRIBE_MS = 3000;
const RECONNECT_MS = { first: 2500, longest: 6000 };

export interface PushConnection {
  /** True if the subscription already stands. It lasts as long as the connection. */
  subscribe: (channel: Channel) => boolean;
}

interface Parts {
  api: Api;
  origin: string;
  userId: number;
  /** Aborting it disconnects. */
  signal: AbortSignal;
  forEachListener: (channel: Channel, call: (listener: ChannelListener) => void) => void;
}

/** The API's own endpoint has a path and no host: it is wherever the API is. */
function endpoint({ wsPath, wsHost, wsPort, forceTLS }: RealtimeOptions, origin: string): Partial<Options> {
  if (wsPath === undefined) return { forceTLS };
  const site = new URL(origin);
  const secure = forceTLS || site.protocol === 'https:';
  const port = wsPort ?? Number(site.port || (secure ? 443 : 80));
  return { wsPath, wsHost: wsHost ?? site.hostname, wsPort: port, wssPort: port, forceTLS: secure };
}

/**
 * After a failed attempt pusher-js waits 15 to 60 seconds, which a chat cannot. After some closing codes it
 * gives up, yet hosted Pusher ends all of a member's sockets when one device logs out.
 */
function keepTrying(pusher: Pusher, signal: AbortSignal): void {
  let delay = RECONNECT_MS.first;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tryAgain = (): void => {
    if (signal.aborted) return;
    delay = Math.min(delay * 1.5, RECONNECT_MS.longest);
    pusher.disconnect();
    pusher.connect();
  };
  const follow = (): void => {
    const { state } = pusher.connection;
    clearTimeout(timer);
    if (state === 'connected') delay = RECONNECT_MS.first;
    // Spread out, so that a restarted server does not meet every browser at once.
    if (!signal.aborted && ['connecting', 'unavailable', 'disconnected'].includes(state))
      timer = setTimeout(tryAgain, delay * (1 + Math.random() / 2));
  };
  pusher.connection.bind('state_change', follow);
  follow();
}

export async function connect({
  api,
  origin,
  userId,
  signal,
  forEachListener,
}: Parts): Promise<PushConnection> {
  const options = await api.get('/realtime', { signal });
  const pusher: Pusher = new Pusher(options.key, {
    cluster: options.cluster,
    ...endpoint(options, origin),
    // The other transports load a script from Pusher's CDN, which the CSP forbids. This one uses TLS
    // when told to, whereas 'wss' tries it even on a plain HTTP port after two seconds without an answer.
    enabledTransports: ['ws'],
    // A connection that died in silence is noticed within 40 seconds.
    activityTimeout: 30_000,
    pongTimeout: 10_000,
    channelAuthorization: {
      customHandler({ socketId, channelName }, done) {
        const form = new URLSearchParams({ socket_id: socketId, channel_name: channelName });
        api.post('/broadcasting/auth', form, { signal }).then(
          (authorization) => done(null, authorization),
          (error: unknown) => done(error as Error, null),
        );
      },
    },
    userAuthentication: {
      customHandler: function signIn({ socketId }, done) {
        const form = new URLSearchParams({ socket_id: socketId });
        const retry = (): void => {
          if (!signal.aborted && socketId === pusher.connection.socket_id) signIn({ socketId }, done);
        };
        api.post('/broadcasting/user-auth', form, { signal }).then(
          (authentication) => done(null, authentication),
          () => setTimeout(retry, RESUBSCRIBE_MS),
        );
      },
    },
  });
  // Hosted Pusher can end only a socket that has said whose it is.
  if (options.wsPath === undefined) pusher.signin();
  signal.addEventListener('abort', () => pusher.disconnect());
  keepTrying(pusher, signal);
  const subscribed = new Set<Channel>();

  return {
    subscribe(channel) {
      const name = privateChannel(channel, userId);
      if (subscribed.has(channel)) return pusher.channel(name).subscribed;
      subscribed.add(channel);
      pusher.subscribe(name).bind_global((event: string, payload: unknown) => {
        if (event === 'pusher:subscription_succeeded') {
          forEachListener(channel, (listener) => listener.onSubscribed());
        } else if (event === 'pusher:subscription_error') {
          // pusher-js never asks again by itself.
          setTimeout(() => signal.aborted || pusher.subscribe(name), RESUBSCRIBE_MS);
        } else {
          forEachListener(channel, (listener) => listener.onEvent(event, payload));
        }
      });
      return false;
    },
  };
}
