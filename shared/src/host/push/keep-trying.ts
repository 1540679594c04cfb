import type Pusher from 'pusher-js';

const RECONNECT_MS = { first: 2500, longest: 6000, refused: 300_000 };
const FETCH_MS = { connected: 30_000, away: 10_000 };

/** The app does not exist, is disabled or is over its quota: only its owner can mend that. */
const isRefusal = (code = 0): boolean => code >= 4001 && code <= 4004;

/** Pusher's own error frame has its code in `data`; a closed socket's comes wrapped once more. */
interface ConnectionError {
  data?: { code?: number };
  error?: ConnectionError;
}

/**
 * After a failed attempt pusher-js waits 15 to 60 seconds, which a chat cannot. After some closing codes it
 * gives up, yet hosted Pusher ends all of a member's sockets when one device logs out.
 */
export function keepTrying(pusher: Pusher, signal: AbortSignal): void {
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
  pusher.connection.bind('error', (error: ConnectionError) => {
    if (!isRefusal((error.error ?? error).data?.code)) return;
    delay = RECONNECT_MS.refused;
    pusher.disconnect();
    follow();
  });
  follow();
}

/** A hosted service may refuse this browser, or take it and refuse the site's events, which no browser is told. */
export function fetchMeanwhile(pusher: Pusher, signal: AbortSignal, catchUp: () => void): void {
  let waited = 0;
  const timer = setInterval(() => {
    waited += FETCH_MS.away;
    if (document.hidden || (pusher.connection.state === 'connected' && waited < FETCH_MS.connected)) return;
    waited = 0;
    catchUp();
  }, FETCH_MS.away);
  signal.addEventListener('abort', () => clearInterval(timer));
}
