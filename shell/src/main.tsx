import '@bouture/shared/ui/global.css';
import {
  createHost,
  federatedImport,
  followSession,
  HostProvider,
  preloadOnIntent,
  readBoot,
  readPrefetched,
  startMonitor,
  type Host,
  surviveTranslation,
} from '@bouture/shared/host';
import { HOT_VERSION, SHELL } from '@bouture/shared/registry';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import en from './messages/en.json';
import fr from './messages/fr.json';
import { installServiceWorker } from './service-worker/install';
import { siteRoutes } from './site-routes';

surviveTranslation();
const boot = readBoot();
const prefetched = readPrefetched(boot.prefetched);
const host: Host = createHost({
  releases: boot.releases,
  importModule: federatedImport(boot),
  fetch: prefetched.fetch,
  arrived: prefetched.arrived,
  beforeCatchUp: prefetched.forgetAll,
  // A pinned tab shows its failures, and counts for nothing.
  monitor: boot.pinned ? undefined : startMonitor(boot, () => host),
});
void host.site.load();
// A shell that is only being tried must not leave its worker behind.
if (!boot.pinned && boot.releases[SHELL]?.version !== HOT_VERSION) installServiceWorker();
// If its script cannot be fetched, the tab gets the usual releases, and no banner says otherwise.
const pinning =
  boot.pinned &&
  import(/* webpackChunkName: 'pinned-tab' */ './pinned-tab').then(
    ({ openPinned }) => openPinned(boot),
    reportError,
  );
// Running this script is the longest task of a cold load, so the router starts in another.
const nextTask = new Promise((resolve) => setTimeout(resolve));

void Promise.all([pinning, host.session.rehydrate(), nextTask]).then(([pinBanner]) => {
  const router = createBrowserRouter(siteRoutes(host));
  followSession(host, router);
  preloadOnIntent(host, prefetched);
  const root = createRoot(document.getElementById('root') ?? document.body, {
    // React wraps an error that a second render got past. The wrapper's stack would blame the shell.
    onRecoverableError: (error) => reportError((error as Error).cause ?? error),
  });
  // In slices, so that the first paint answers to scrolls and taps meanwhile.
  startTransition(() =>
    root.render(
      <HostProvider host={host} messages={{ fr, en }}>
        {pinBanner ?? null}
        <RouterProvider router={router} />
      </HostProvider>,
    ),
  );
});
boot.started = true;
