import Pusher, { type Options } from 'pusher-js';
import { privateChannel, type Channel, type RealtimeOptions } from '../../contract';
import type { Api } from '../../runtime/api';
import type { ChannelListener } from '../../runtime/services';
import { fetchMeanwhile, keepTrying } from './keep-trying';

const RESUBSCRIBE_MS = 3000;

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
  const subscribed = new Set<Channel>();
  if (options.wsPath === undefined) {
    // Hosted Pusher can end only a socket that has said whose it is.
    pusher.signin();
    fetchMeanwhile(pusher, signal, () => {
      for (const channel of subscribed) forEachListener(channel, (listener) => listener.onSubscribed());
    });
  }
  signal.addEventListener('abort', () => pusher.disconnect());
  keepTrying(pusher, signal);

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
