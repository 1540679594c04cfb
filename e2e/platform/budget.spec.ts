import { brotliCompressSync } from 'node:zlib';
import { GUEST_PAGE_BUDGET_KB } from '@bouture/platform/testing/server';
import { expect, test } from './fixtures';
import { PLANT_LINKS } from '../support/locators';

const PAGES = {
  '/': PLANT_LINKS,
  '/announcements': PLANT_LINKS,
  '/announcements/1/details': 'main h1',
  '/articles': 'main h2',
  '/events': 'main h2',
  '/auth/login': 'main form',
};

// French messages are the longer ones.
test(`no page costs a guest more than ${GUEST_PAGE_BUDGET_KB} KB of JavaScript to open, after brotli`, async ({
  visit,
}) => {
  for (const [path, data] of Object.entries(PAGES)) {
    const page = await visit(path, { language: 'fr' });
    await expect(page.locator(data).first()).toBeVisible();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js') && !name.endsWith('/after-load.js'))
        .map(({ encodedBodySize }) => encodedBodySize),
    );
    const inline = await page.locator('script:not([src], [type])').textContent();
    expect(Math.min(...scripts), `every script of ${path} is weighed`).toBeGreaterThan(0);
    const bytes = scripts.reduce((total, size) => total + size, brotliCompressSync(inline).length);
    expect.soft(bytes, path).toBeLessThanOrEqual(GUEST_PAGE_BUDGET_KB * 1000);
    await page.close();
  }
});

test('the script that reports on releases comes after the page, and weighs under 5 KB', async ({ visit }) => {
  const page = await visit('/');
  const timingOf = () =>
    page.evaluate(() => {
      const script = performance
        .getEntriesByType('resource')
        .find(({ name }) => name.endsWith('/after-load.js'));
      return (
        script && {
          bytes: script.encodedBodySize,
          delay: script.startTime - performance.getEntriesByType('navigation')[0].loadEventEnd,
        }
      );
    });
  await expect.poll(timingOf).toBeDefined();
  const { bytes, delay } = await timingOf();
  expect(bytes).toBeLessThan(5000);
  expect(delay).toBeGreaterThan(1000);
});
