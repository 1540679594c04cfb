import { setTimeout } from 'node:timers/promises';
import { findChromium } from '@bouture/platform/testing/server';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Page,
  type Request,
} from '@playwright/test';
import { atTeardown } from '../../teardown';

/** Lighthouse's phone. */
export const PHONE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export async function launch(keyHash: string, ...args: string[]): Promise<Browser> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--ignore-certificate-errors-spki-list=${keyHash}`, ...args],
    handleSIGINT: false,
  });
  atTeardown(() => browser.close());
  return browser;
}

/** 150 ms for each request, 1.6 Mbit/s, and a processor four times slower. */
export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** The profile of a member who has signed in, and holds nothing else of the site. */
export function signedIn(origin: string, token: string): BrowserContextOptions {
  return {
    storageState: { cookies: [], origins: [{ origin, localStorage: [{ name: 'token', value: token }] }] },
  };
}

/** Measures in a browser profile of its own. A page that reports an error was not worth measuring. */
export async function visit<T>(
  browser: Browser,
  device: BrowserContextOptions,
  measure: (page: Page, idle: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ ...device, locale: 'fr-FR' });
  const page = await context.newPage();
  const errors: string[] = [];
  const pending = new Set<Request>();
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('request', (request) => pending.add(request));
  context.on('requestfinished', (request) => pending.delete(request));
  context.on('requestfailed', (request) => pending.delete(request));

  // What a closed tab had asked for never ends.
  const isAwaited = (request: Request): boolean =>
    !request.serviceWorker() && !request.frame().page().isClosed();

  async function idle(): Promise<void> {
    for (let quiet = 0; quiet < 4; quiet = [...pending].some(isAwaited) ? 0 : quiet + 1) await setTimeout(50);
  }

  try {
    const sample = await measure(page, idle);
    if (errors.length > 0) throw new Error(`${page.url()} reported an error`);
    return sample;
  } catch (error) {
    throw new Error([`Measuring ${page.url()} failed.`, ...errors].join('\n'), { cause: error });
  } finally {
    await context.close();
  }
}
