// It keeps no copy of anything, so deploys, rollbacks and withdrawals reach a visitor as they do without it.
import type { PhoneNotice } from '@bouture/shared/contract';
import { OFFLINE_PAGE } from './offline-page';
import type { WorkerScope } from './worker-scope';

const worker = self as unknown as WorkerScope;

worker.addEventListener('install', (event) => {
  // Where the browser can, all but pages pass by without waking the worker.
  const routes = ['cors', 'no-cors', 'same-origin'].map((requestMode) => ({
    condition: { requestMode },
    source: 'network',
  }));
  event.waitUntil(Promise.allSettled([event.addRoutes?.(routes), worker.skipWaiting()]));
});

// A page's request then leaves while the worker wakes.
worker.addEventListener('activate', (event) =>
  event.waitUntil(worker.registration.navigationPreload.enable()),
);

worker.addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
  event.respondWith(
    event.preloadResponse
      .then((early) => early ?? fetch(event.request))
      .catch(() => new Response(OFFLINE_PAGE, { status: 503, headers })),
  );
});

worker.addEventListener('push', (event) => {
  const { title, body, path } = event.data.json() as PhoneNotice;
  // eslint-disable-next-line browsers/supported -- a browser without it gets no push
  event.waitUntil(worker.registration.showNotification(title, { body, tag: path, icon: '/api/site/icon' }));
});

/** A tab that shows another page is left as it is. */
async function open(path: string): Promise<void> {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = tabs.find(({ url }) => url === location.origin + path);
  await (showing ? showing.focus() : worker.clients.openWindow(path));
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
