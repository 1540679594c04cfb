/** What a page that opens well loads by this time is not slowed by it. */
const AFTER_LOAD_MS = 1500;

/** The site works without it, as where the browser has none or the page is not secure. */
export function installServiceWorker(): void {
  async function install(): Promise<void> {
    await navigator.serviceWorker.register(
      /* webpackChunkName: 'service-worker' */ new URL('./service-worker.ts', import.meta.url),
      { scope: '/' },
    );
  }
  addEventListener('load', () => setTimeout(() => void install().catch(() => undefined), AFTER_LOAD_MS));
}
