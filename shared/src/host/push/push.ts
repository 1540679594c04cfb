import type { Channel } from '../../contract';
import type { Api } from '../../runtime/api';
import type { ChannelListener, Services } from '../../runtime/services';
import type { PushConnection } from './push-connection';
import type { HostSession } from '../session/session';
import type { Store } from '../state/slices';

const RETRY_MS = 3000;

interface Parts {
  store: Store;
  session: HostSession;
  api: Api;
  origin: string;
  lifetime: AbortSignal;
  beforeCatchUp: (() => void) | undefined;
}

/** One connection for the signed-in member, opened when something first listens. */
export function createPush({
  store,
  session,
  api,
  origin,
  lifetime,
  beforeCatchUp,
}: Parts): Services['push'] {
  const listeners = new Map<ChannelListener, Channel>();
  let connection: PushConnection | undefined;
  let attempt: AbortController | undefined;

  function forEachListener(channel: Channel, call: (listener: ChannelListener) => void): void {
    for (const [listener, its] of listeners) if (its === channel) call(listener);
  }

  function close(): void {
    attempt?.abort();
    attempt = connection = undefined;
  }

  async function open(): Promise<void> {
    const userId = store.get(session.user)?.id;
    if (attempt || userId === undefined || listeners.size === 0 || lifetime.aborted) return;
    const { signal } = (attempt = new AbortController());
    try {
      const { connect } = await import('./push-connection');
      connection = await connect({ api, origin, userId, signal, forEachListener });
      for (const channel of listeners.values()) connection.subscribe(channel);
    } catch {
      if (signal.aborted) return;
      close();
      setTimeout(() => void open(), RETRY_MS);
    }
  }

  // The server ends a socket's subscriptions with the token that authorised them.
  store.sub(session.token, () => {
    close();
    void open();
  });
  addEventListener('pagehide', close, { signal: lifetime });
  addEventListener('pageshow', () => void open(), { signal: lifetime });
  lifetime.addEventListener('abort', close);

  return {
    listen(channel, { onEvent, onSubscribed }) {
      const listener: ChannelListener = {
        onEvent,
        onSubscribed() {
          beforeCatchUp?.();
          onSubscribed();
        },
      };
      listeners.set(listener, channel);
      if (connection?.subscribe(channel)) listener.onSubscribed();
      void open();
      return () => void listeners.delete(listener);
    },
  };
}
