import type { Boot } from '../../boot/boot-state';
import { SHELL, type FaultKind } from '../../registry';
import type { Host } from '../pages/host-context';

/** `page` comes with its URL, `api` with the call's status, method and path, and a fault with what was thrown. */
export type Sighting = [app: string, kind: 'page' | 'filler' | FaultKind, detail?: unknown];

/** Is told what becomes of each app. It answers true when the tab is about to load again, on other releases. */
export type Monitor = (...sighting: Sighting) => Promise<boolean>;

/** What a page that opens well loads by this time is not slowed by the monitor's own script. */
const AFTER_LOAD_MS = 1500;

/** All the work is in a script that comes after the page, or with its first fault. Sightings wait for it. */
export function startMonitor(boot: Boot, host: () => Host): Monitor {
  let wake: () => void;
  const awake = new Promise<void>((resolve) => (wake = resolve));
  addEventListener('load', () => setTimeout(wake, AFTER_LOAD_MS));

  const monitor: Monitor = (...sighting) => {
    if (sighting[1] !== 'page' && sighting[1] !== 'filler') wake();
    return awake
      .then(() => import(/* webpackChunkName: 'after-load' */ './watch-tab'))
      .then(({ watchTab }) => watchTab(boot, host())(...sighting))
      .catch(() => false);
  };
  addEventListener('error', ({ error }) => void monitor(SHELL, 'uncaught', error));
  addEventListener('unhandledrejection', ({ reason }) => void monitor(SHELL, 'uncaught', reason));
  return monitor;
}
