/* eslint-disable browsers/supported -- nothing here is called unless `canPush` */
import type { Api } from '@bouture/shared/runtime';

type Obstacle = 'refused' | 'failed';

/** An iPhone has these only for a site that is on its home screen. */
export const canPush = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const mayNotify = (): boolean => Notification.permission === 'granted';

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
    char.charCodeAt(0),
  );
}

async function dropSubscription(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  return registration;
}

/** Must be called from the member's own press, or Safari does not ask her. */
export async function startPush(api: Api, publicKey: string): Promise<Obstacle | undefined> {
  if ((await Notification.requestPermission()) !== 'granted') return 'refused';
  // An older subscription may be for another key of the site, which the browser would refuse to replace.
  const subscription = await dropSubscription()
    .then((registration) =>
      registration?.pushManager.subscribe({
        userVisibleOnly: true,
        applicationServerKey: bytesOf(publicKey),
      }),
    )
    .catch(() => undefined);
  if (!subscription) return 'failed';
  await api.post('/user/push', subscription.toJSON());
  return undefined;
}

export async function stopPush(api: Api): Promise<void> {
  await api.delete('/user/push');
  await dropSubscription().catch(() => undefined);
}
