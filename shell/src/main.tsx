import '@bouture/shared/ui/global.css';
import {
  applyPins,
  createHost,
  federatedImport,
  followSession,
  HostProvider,
  preloadOnIntent,
  readBoot,
  readPrefetched,
} from '@bouture/shared/host';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import en from './messages/en.json';
import fr from './messages/fr.json';
import { PinBanner } from './pin-banner';
import { siteRoutes } from './site-routes';

const boot = readBoot();
const host = createHost({
  releases: boot.releases,
  importModule: federatedImport(boot),
  ...readPrefetched(boot.prefetched),
});

void Promise.all([boot.pinned && applyPins(boot), host.session.rehydrate()]).then(([pins]) => {
  const router = createBrowserRouter(siteRoutes(host));
  followSession(host, router);
  preloadOnIntent(host);
  const root = createRoot(document.getElementById('root') ?? document.body);
  // In slices, so that the first paint answers to scrolls and taps meanwhile.
  startTransition(() =>
    root.render(
      <HostProvider host={host} messages={{ fr, en }}>
        {pins && <PinBanner {...pins} />}
        <RouterProvider router={router} />
      </HostProvider>,
    ),
  );
});
