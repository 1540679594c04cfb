import { createMember, postPlant } from '@bouture/platform/testing/server';
import { demoLogin, withoutCarriedAnswers } from '../support/fixtures';
import { expect, heading, test } from './fixtures';
import { PLANT_LINKS } from '../support/locators';

/** Opens a path while the shell's script is held back, with the first paint's shadow roots open to the test. */
async function openHeld(visit, path, options, answered) {
  const page = await visit('/404', options);
  await expect(page.getByRole('banner')).toBeVisible();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/shell/*/main.*.js', (route) => released.then(() => route.continue()));
  if (answered) {
    await withoutCarriedAnswers(page);
    await page.route('**/api/**', (route) => answered.then(() => route.continue()));
  }
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function () {
      return attachShadow.call(this, { mode: 'open' });
    };
  });
  await page.goto(path, { waitUntil: 'commit' });
  return { page, release };
}

test("before any script of the site, a visitor sees the header, the list's title and its first pictures where they will stay", async ({
  site,
  visit,
}) => {
  const { page, release } = await openHeld(visit, '/announcements');
  const plants = await (await fetch(`${site.url}/api/announces/accepted`)).json();
  const picture = page.locator(`img[src^="${plants[0].image}"]`);
  const parts = [page.getByRole('banner'), heading(page, 'Announcements'), picture];
  const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
  await picture.evaluate((image) => image.decode());
  await page.evaluate(() => document.fonts.ready);
  const [painted, source] = [await boxes(), await picture.evaluate((image) => image.currentSrc)];

  release();
  await expect(page.locator(PLANT_LINKS)).toHaveCount(15);
  await expect.poll(boxes).toEqual(painted);
  expect(await picture.evaluate((image) => image.currentSrc)).toBe(source);
});

for (const path of ['/announcements', '/announcements/1/details']) {
  test(`nothing shifts on ${path} when the answer comes after the first paint`, async ({ visit }) => {
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const { page, release } = await openHeld(visit, path, { width: 412 }, answered);
    await expect(page.locator('img[data-src]').first()).toBeVisible();
    await page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      window.shifted = 0;
      const add = (list) => list.getEntries().forEach(({ value }) => (window.shifted += value));
      new PerformanceObserver(add).observe({ type: 'layout-shift' });
    });
    answer();
    await expect(page.locator('img[data-src][src^="/"]')).toHaveCount(1);
    await page.locator('img[data-src][src^="/"]').evaluate((image) => image.decode());
    release();
    await expect(page.locator('img[data-src]')).toHaveCount(0);
    expect(await page.evaluate(() => window.shifted)).toBeLessThan(0.02);
  });
}

test('the first paint speaks her language, and she keeps her place if she scrolls it', async ({ visit }) => {
  const { page, release } = await openHeld(visit, '/announcements', { language: 'fr', width: 375 });
  await expect(heading(page, 'Annonces')).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 500, behavior: 'instant' }));
  release();
  await expect(page.locator(PLANT_LINKS)).toHaveCount(15);
  expect(await page.evaluate(() => scrollY)).toBe(500);
});

test('the home page lays out its bands as she scrolls to them, and the site takes over at the same place', async ({
  visit,
}) => {
  const { page, release } = await openHeld(visit, '/', { width: 375 });
  const laidOut = (name) =>
    page
      .locator('h2', { hasText: name })
      .evaluate((title) => title.checkVisibility({ contentVisibilityAuto: true }));
  await expect.poll(() => laidOut('Upcoming events')).toBe(false);
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let step = 0; step < 8; step++) {
      scrollBy({ top: 200, behavior: 'instant' });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  });
  expect(await laidOut('Looking for a new home')).toBe(true);
  const title = page.locator('h2', { hasText: 'Looking for a new home' });
  const painted = await title.boundingBox();

  release();
  await expect(page.locator(PLANT_LINKS)).toHaveCount(4);
  await expect.poll(() => title.boundingBox()).toEqual(painted);
  expect(await laidOut('Upcoming events')).toBe(true);
});

test('the page itself asks for its French first paint and its style sheet, and the boot script takes those', async ({
  visit,
}) => {
  const { page } = await openHeld(visit, '/', { language: 'fr' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const askers = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => /first-paint|apartment|\.css$/.test(name))
      .map(({ initiatorType }) => initiatorType),
  );
  expect(askers).toEqual(['link', 'link', 'link', 'link']);
});

test("the first paint is asked for before the route's scripts", async ({ visit }) => {
  const page = await visit('/404');
  await expect(page.getByRole('banner')).toBeVisible();
  await page.goto('/announcements');
  await expect(page.locator(PLANT_LINKS)).toHaveCount(15);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.find((url) => url.includes('/mf-catalogue/') && !url.includes('.fr.'))).toContain(
    'first-paint',
  );
});

for (const [path, name] of [
  ['/', 'apartment'],
  ['/about', 'workshop-group'],
]) {
  test(`the main picture of ${path} waits for neither the first paint nor a script`, async ({ visit }) => {
    const page = await visit('/404');
    await expect(page.getByRole('banner')).toBeVisible();
    await page.route(/first-paint.*\.json$|\.js$/, () => undefined);
    const answered = page.waitForResponse(new RegExp(`/mf-content/\\w+/${name}\\.\\w+\\.svg$`));
    await page.goto(path, { waitUntil: 'commit' });
    expect((await answered).ok()).toBe(true);
  });
}

test("a visitor's browser makes its slow first use of Intl while the shell's script is on its way", async ({
  visit,
}) => {
  const page = await visit('/404');
  await expect(page.getByRole('banner')).toBeVisible();
  await page.route('**/shell/*/main.*.js', () => undefined);
  await page.addInitScript(() => {
    Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
      construct: (Format) => (window.firstFormat = new Format()),
    });
  });
  await page.goto('/announcements', { waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => 'firstFormat' in window)).toBe(true);
});

for (const who of ['guest', 'member']) {
  test(`before any script of the site, a ${who} reads the first titles, opens one, and reads it where it will stay`, async ({
    site,
    visit,
  }) => {
    const title = `<b>Pilea</b> $& {id} for a ${who}`;
    const plant = await postPlant(site, await createMember(site), { title });
    const as = who === 'member' ? await demoLogin(site, 'noah') : undefined;
    const { page, release } = await openHeld(visit, '/announcements', { as, width: 412 });
    const plants = await (await fetch(`${site.url}/api/announces/accepted?size=6`)).json();
    await expect(page.locator(PLANT_LINKS.replace('main ', ''))).toHaveText(plants.map((one) => one.title));

    await page.getByText(title).click({ noWaitAfter: true });
    await page.waitForURL(`/announcements/${plant.id}/details`, { waitUntil: 'commit' });
    await expect(page.getByText(`${plant.city} (${plant.postal_code})`)).toBeVisible();
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    const painted = await page.locator('p', { hasText: title }).boundingBox();
    release();
    await expect.poll(() => heading(page, title).boundingBox()).toEqual(painted);
  });
}

test('on a phone, the title of a plant with several photos is painted where it will stay', async ({
  visit,
}) => {
  const title = 'Monstera deliciosa';
  const { page, release } = await openHeld(visit, '/announcements/1/details', { width: 412 });
  await expect(page.locator('p', { hasText: title })).toBeVisible();
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const painted = await page.locator('p', { hasText: title }).boundingBox();
  release();
  await expect(page.getByRole('button', { name: /3 of 3/ })).toBeVisible();
  await expect.poll(() => heading(page, title).boundingBox()).toEqual(painted);
});

test("a plant's photo comes first at a card's size, and then as sharp as the screen", async ({ visit }) => {
  const { page, release } = await openHeld(visit, '/announcements/1/details', { deviceScaleFactor: 2 });
  const source = () =>
    page
      .locator('img[srcset]')
      .first()
      .evaluate((image) => image.currentSrc);
  await expect.poll(source).toMatch(/w=640$/);
  release();
  await expect.poll(source).toMatch(/w=1280$/);
});

test('a member is not shown a page that invites a guest to join', async ({ site, visit }) => {
  const { page, release } = await openHeld(visit, '/about', { as: await demoLogin(site, 'noah') });
  await expect(page.getByRole('banner')).toBeVisible();
  release();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => /first-paint.*\.en\./.test(url))).toEqual([
    expect.stringContaining('/shell/'),
  ]);
});

test('a plant that does not exist paints no picture, and then says so', async ({ visit }) => {
  const { page, release } = await openHeld(visit, '/announcements/999999/details');
  await expect(page.locator('img[data-src][src^="data:"]')).toHaveCount(1);
  release();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('img[data-src]')).toHaveCount(0);
});

test('a first paint that cannot be fetched costs the visitor nothing else', async ({
  visit,
  allowErrors,
}) => {
  allowErrors(/Failed to load resource/);
  const page = await visit('/404');
  const refused = new Set();
  await page.route('**/releases/**/*.en.json', (route) =>
    route.abort().then(() => refused.add(route.request().url())),
  );
  await page.goto('/announcements');
  await expect(page.locator(PLANT_LINKS)).toHaveCount(15);
  expect(refused.size).toBe(2);
});
