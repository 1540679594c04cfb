import { callApi } from '@bouture/platform/testing/server';
import type { Page } from '@playwright/test';
import { createMember, expect, expectAccessible, test } from '../support/fixtures';

const whenInstalled = (page: Page) => page.evaluate(async () => (await navigator.serviceWorker.ready).scope);

test('the site installs under its own name, and offline it says so and keeps a draft', async ({
  site,
  visit,
  allowErrors,
}) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED|status of 503|WebSocket|navigation preload/);
  const page = await visit('/profile', { width: 360, serviceWorkers: 'allow', as: await createMember(site) });
  expect(await whenInstalled(page)).toBe(`${site.url}/`);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Bouture', display: 'standalone', start_url: '/' });
  for (const { src } of manifest.icons)
    expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');

  expect((await page.reload()).fromServiceWorker()).toBe(true);
  await page.getByRole('button', { name: 'Create Post' }).click();
  await page.context().setOffline(true);
  await page.getByLabel('Title').fill('Typed in a tunnel');
  await expect(page.getByText('No connection: offline for now. Your drafts are safe.')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText(/draft/i);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);

  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Create Post' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Typed in a tunnel');
});

// The browser's own push service is out of reach, so the test stands in for its subscription and its delivery.
test('a member turns notifications on and off, and the worker shows what is pushed', async ({
  site,
  visit,
}) => {
  const lea = await createMember(site);
  const page = await visit('/about', { as: lea, serviceWorkers: 'allow' });
  await page.addInitScript(() => {
    let permission = 'default';
    Object.defineProperty(Notification, 'permission', { get: () => permission });
    Notification.requestPermission = async () => (permission = 'granted');
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      const p256dh = btoa(String.fromCharCode(...applicationServerKey))
        .replaceAll('+', '-')
        .replaceAll('/', '_')
        .replace('=', '');
      return {
        toJSON: () => ({
          endpoint: 'https://fcm.googleapis.com/fcm/send/test',
          keys: { p256dh, auth: 'A'.repeat(22) },
        }),
      };
    };
  });
  await page.goto('/profile');
  await whenInstalled(page);
  const toggle = page.getByRole('switch', { name: 'On this device' });
  const isSubscribed = async () => (await callApi(site, lea, 'GET /user/push')).subscribed;
  await expect(toggle).toBeEnabled();
  expect(await isSubscribed()).toBe(false);
  await toggle.click();
  await expect.poll(isSubscribed).toBe(true);
  await expect(async () => {
    await toggle.uncheck({ timeout: 1000 });
    expect(await isSubscribed()).toBe(false);
  }).toPass();

  const [worker] = page.context().serviceWorkers();
  const shown = await worker.evaluate(
    (notice) =>
      new Promise((resolve) => {
        self.registration.showNotification = async (title, options) => resolve({ title, ...options });
        self.dispatchEvent(
          Object.assign(new PushEvent('push', { data: JSON.stringify(notice) }), { waitUntil() {} }),
        );
      }),
    { title: 'Bouture', body: 'New message', path: '/conversations?id=1' },
  );
  expect(shown).toMatchObject({ title: 'Bouture', body: 'New message', tag: '/conversations?id=1' });
});
