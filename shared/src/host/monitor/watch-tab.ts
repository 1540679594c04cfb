import { onCLS, onINP, onLCP, type Metric } from 'web-vitals';
import type { Boot } from '../../boot/boot-state';
import { sparedKey } from '../../boot/canary';
import { readStored } from '../../boot/visitor';
import { HOT_VERSION, SHELL, type FaultKind, type Registry } from '../../registry';
import type { Host } from '../pages/host-context';
import { fetchRegistry } from '../remotes/fetch-registry';
import { createBeacons } from './beacons';
import type { Monitor } from './monitor';
import { readFailedCall, readThrown } from './read-fault';

/** For this long after a call that the server did not answer, or answered with a 5xx, no release is blamed. */
const OUTAGE_MS = 30_000;

/** False if the browser cannot remember it: the canary would then come back with each reload. */
function giveUpCanary(app: string, version: string): boolean {
  try {
    localStorage.setItem(sparedKey(app), version);
  } catch {
    // Read back below.
  }
  return readStored(sparedKey(app)) === version;
}

function createWatcher({ releases, registry }: Boot, { drafts }: Host): Monitor {
  /** By app, for a team's own server. The API's outage is the shell's, and everyone's. */
  const outageEnds: Record<string, number> = {};
  const isOutage = (app: string): boolean =>
    [SHELL, app].some((name) => Date.now() < (outageEnds[name] ?? 0));
  const beacons = createBeacons(releases, isOutage);
  const pages: { first?: string; app?: string; url?: URL } = {};
  let navigations = 0;

  const measure = ({ name, value }: Metric): void => {
    for (const app of [SHELL, name === 'LCP' ? pages.first : pages.app])
      if (app) beacons.vital(app, { [name]: value });
    if (document.hidden) beacons.send();
  };
  for (const observe of [onLCP, onINP, onCLS]) observe(measure);
  document.addEventListener('visibilitychange', beacons.send);
  addEventListener('pagehide', beacons.send);

  /** The router may not have reached the page that the visitor asked for. Unsaved work keeps the tab where it is. */
  async function loadAgain(url = new URL(location.href)): Promise<boolean> {
    if (!(await drafts.areStored())) return false;
    beacons.send();
    if (url.pathname === location.pathname) location.reload();
    else location.assign(url);
    return true;
  }

  /** A canary counts as withdrawn once it has failed in another tab of this browser. */
  const runsWithdrawn = ({ apps }: Registry): boolean =>
    Object.entries(releases).some(([app, { version }]) => {
      const { candidate, withdrawn = [] } = apps[app] ?? { withdrawn: [version] };
      return (
        withdrawn.includes(version) ||
        (candidate?.version === version && readStored(sparedKey(app)) === version)
      );
    });

  async function seePage(app: string, url: URL): Promise<boolean> {
    // The router also runs a page's loader again when the session changes.
    if (url.pathname === pages.url?.pathname) return false;
    Object.assign(pages, { first: pages.first ?? app, app, url });
    for (const viewed of [SHELL, app]) beacons.view(viewed);
    const navigation = ++navigations;
    const now = navigation > 1 && (await fetchRegistry());
    if (!now || !runsWithdrawn(now)) return false;
    // A load that starts before the router has arrived would put the page in the history twice.
    for (let waits = 0; waits < 30 && url.pathname !== location.pathname; waits++)
      await new Promise((resolve) => setTimeout(resolve, 100));
    return navigation === navigations && loadAgain(url);
  }

  async function seeThrown(shownBy: string, kind: FaultKind, thrown: unknown): Promise<boolean> {
    const found = readThrown(shownBy, kind, thrown);
    // A browser that cannot reach the site says nothing of a release, and a reload would take the site from it.
    const now = await fetchRegistry();
    if (found) beacons.fault(...found, Boolean(now) && !isOutage(found[0]));
    if (!now || kind === 'uncaught') return false;

    const version = releases[shownBy]?.version ?? '';
    const isCanary = version !== registry.apps[shownBy]?.version && version !== now.apps[shownBy]?.version;
    if (isCanary && giveUpCanary(shownBy, version)) return loadAgain();
    // A cache in front of the site may answer a reload with the same stale page.
    const [load] = performance.getEntriesByType('navigation');
    return runsWithdrawn(now) && (navigations > 1 || load?.type !== 'reload') && loadAgain();
  }

  return async (app, kind, detail) => {
    if (kind === 'page') return seePage(app, new URL(String(detail)));
    if (kind === 'filler') beacons.view(app);
    else if (kind !== 'api') return seeThrown(app, kind, detail);
    else {
      const fault = readFailedCall(String(detail));
      if (/^[05]/.test(fault.name))
        outageEnds[fault.name.includes('/services/') ? app : SHELL] = Date.now() + OUTAGE_MS;
      beacons.fault(app, fault, false);
    }
    return false;
  };
}

let watcher: Monitor | undefined;

/** Counts the tab's views and faults, and takes it off a canary that fails it or a release that was withdrawn. */
export function watchTab(boot: Boot, host: Host): Monitor {
  // A developer's own build has no version, and what it breaks says nothing of the releases around it.
  if (Object.values(boot.releases).some(({ version }) => version === HOT_VERSION))
    return () => Promise.resolve(false);
  return (watcher ??= createWatcher(boot, host));
}
