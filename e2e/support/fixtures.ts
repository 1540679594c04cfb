import type { TestMember } from '@bouture/platform/testing/server';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { startSite, type Site } from './site';

export { expect };
export {
  callApi,
  createMember,
  demoLogin,
  mailedLink,
  PASSWORD,
  postPlant,
} from '@bouture/platform/testing/server';
export { expectAccessible, expectFitsAndAccessible, expectNoOverflow } from './page-checks';
export { fetchComposed, withoutCarriedAnswers } from './composed';
export { storedDrafts } from './stored-drafts';
export { photo } from './photo';

export interface VisitorOptions extends BrowserContextOptions {
  as?: TestMember;
  /** The stored preference: English unless given; null for someone who has never chosen. */
  language?: 'fr' | 'en' | null;
  width?: number;
}

interface Fixtures {
  /** Opens a path in a browser of its own. */
  visit: (path: string, options?: VisitorOptions) => Promise<Page>;
  /** Lets this test log errors that match. Any other console error, or an uncaught one, fails it. */
  allowErrors: (pattern: RegExp) => void;
  errors: { allowed: RegExp[]; logged: string[] };
}

/** Chromium logs each refusal of the API, which the page then handles. */
const API_REFUSAL = /Failed to load resource: .* status of 4\d\d .*\/api\//;

/** It logs a page's own 404 too. */
const PAGE_NOT_FOUND =
  /Failed to load resource: .* status of 404 .* https?:\/\/[^/]+\/(?!releases\/)[^.?]*(\?.*)?$/;

/** What the shell does in the background fails like anything else when a test cuts the network or stops the server. */
const BACKGROUND_CALL =
  /Failed to load resource: (net::|.* status of 503).*\/(beacons|registry\.json|after-load\.js)|when fetching the script/;

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  // eslint-disable-next-line no-empty-pattern -- as above
  async errors({}, use) {
    const errors = { allowed: [API_REFUSAL, PAGE_NOT_FOUND, BACKGROUND_CALL], logged: [] as string[] };
    await use(errors);
    const unexpected = errors.logged.filter((line) => !errors.allowed.some((pattern) => pattern.test(line)));
    expect(unexpected, 'errors in the browser console').toEqual([]);
  },

  allowErrors: ({ errors }, use) => use((pattern) => errors.allowed.push(pattern)),

  async visit({ browser, site, errors }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (path, { as, language = 'en', width = 1280, ...options } = {}) => {
      const { origin } = new URL(path, site.url);
      const stored = Object.entries({ token: as?.token, language }).flatMap(([name, value]) =>
        value ? [{ name, value }] : [],
      );
      const context = await browser.newContext({
        baseURL: origin,
        viewport: { width, height: 800 },
        storageState: { cookies: [], origins: [{ origin, localStorage: stored }] },
        // From some moment on, the worker would hide a page's request from `page.route`.
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (thrown) =>
        errors.logged.push(`${thrown.error().message} ${thrown.error().stack ?? ''}`),
      );
      context.on('console', (message) => {
        if (message.type() === 'error') errors.logged.push(`${message.text()} ${message.location().url}`);
      });
      const page = await context.newPage();
      await page.goto(path, { waitUntil: 'commit' });
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
