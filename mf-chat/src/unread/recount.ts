type Refresh = () => Promise<void>;

/** Long enough for an open conversation to be marked read, so that the badge does not blink. */
const DELAY_MS = 400;

const waiting = new WeakSet<Refresh>();

/** Fetches the member's unread count soon: once for a burst of events, however many badges hear them. */
export function recount(refresh: Refresh): void {
  if (waiting.has(refresh)) return;
  waiting.add(refresh);
  setTimeout(() => {
    waiting.delete(refresh);
    void refresh();
  }, DELAY_MS);
}
