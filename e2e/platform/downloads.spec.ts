import { demoLogin, withoutCarriedAnswers } from '../support/fixtures';
import { expect, goTo, heading, test } from './fixtures';
import { plantLinks } from '../support/locators';

const scriptsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => /\.js(\?|$)/.test(name)),
  );
const isCall = (request) => request.method() === 'GET' && request.url().includes('/api/');
const appsOf = async (page) => [...new Set((await scriptsOf(page)).map((url) => url.split('/')[4]))].sort();

test('a page downloads only the remotes that it shows, or whose link is hovered or focused', async ({
  visit,
}) => {
  const page = await visit('/announcements');
  await expect(plantLinks(page)).toHaveCount(15);
  expect(await appsOf(page)).toEqual(['mf-catalogue', 'shell']);

  await page.getByRole('banner').getByRole('link', { name: 'Articles' }).hover();
  await expect.poll(() => appsOf(page)).toEqual(['mf-catalogue', 'mf-content', 'shell']);
  await page.getByRole('link', { name: 'Join us' }).focus();
  await expect.poll(() => appsOf(page)).toEqual(['mf-account', 'mf-catalogue', 'mf-content', 'shell']);
});

test('the data of a link on which the pointer rests serves its click, unless she turned away meanwhile', async ({
  visit,
}) => {
  const page = await visit('/about');
  const calls = [];
  page.on('request', (request) => isCall(request) && calls.push(request.url().split('/').pop()));
  const link = (name) => page.getByRole('banner').getByRole('link', { name });
  async function restOn(name, path) {
    await Promise.all([page.waitForResponse(`**/api/${path}`), link(name).hover()]);
  }

  await restOn('Events', 'events');
  await restOn('Articles', 'articles');
  await link('Articles').click();
  await expect(page.locator('main a[data-card-link][href^="/articles/"]').first()).toBeVisible();
  expect(calls).toEqual(['events', 'articles']);

  await link('Events').press('Enter');
  await expect.poll(() => calls).toEqual(['events', 'articles', 'events']);
});

test('remotes that were built with the same kit add its rules to the page once', async ({ visit }) => {
  const page = await visit('/announcements');
  await expect(plantLinks(page)).toHaveCount(15);
  const classes = await page.locator('main img').first().getAttribute('class');
  await page.getByRole('banner').getByRole('link', { name: 'Articles' }).click();
  await expect(page.locator('main a[data-card-link][href^="/articles/"]').first()).toBeVisible();
  await expect(page.locator('main img').first()).toHaveAttribute('class', classes);
});

test('a guest who is turned away downloads nothing of the page that she asked for', async ({ visit }) => {
  const page = await visit('/conversations');
  await expect(heading(page, 'Sign in')).toBeVisible();
  expect(await appsOf(page)).toEqual(['mf-account', 'shell']);
});

test("a page without its data asks for it once, before the shell's script has arrived", async ({ visit }) => {
  const page = await visit('/404');
  await withoutCarriedAnswers(page);
  const calls = [];
  page.on('request', (request) => isCall(request) && calls.push(new URL(request.url()).pathname));
  await page.route('**/shell/*/main.*.js', async (route) => {
    await expect.poll(() => calls).toHaveLength(1);
    await route.continue();
  });
  await page.goto('/announcements?sort=oldest');
  await expect(plantLinks(page)).toHaveCount(15);
  expect(calls).toEqual(['/api/announces/accepted']);
});

test('across all four remotes, React and every script are loaded once', async ({ site, visit }) => {
  const page = await visit('/', { as: await demoLogin(site, 'noah') });
  await expect(plantLinks(page)).toHaveCount(4);
  for (const name of ['Profile', 'Conversations']) {
    await goTo(page, name);
    await expect(page).toHaveURL(`/${name.toLowerCase()}`);
  }
  expect(await appsOf(page)).toHaveLength(5);
  const scripts = await scriptsOf(page);
  expect(scripts).toEqual([...new Set(scripts)]);

  const withReact = [];
  for (const url of scripts) {
    if ((await (await fetch(url)).text()).includes('__CLIENT_INTERNALS_DO_NOT_USE')) withReact.push(url);
  }
  expect(withReact).toEqual([expect.stringMatching(/\/shell\/\w+\/main\./)]);
});

test("under a CSP that does not know this shell's boot script, the site still works", async ({
  visit,
  allowErrors,
}) => {
  allowErrors(/inline script/i);
  const page = await visit('/404');
  await page.route('**/announcements', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { 'content-type': 'text/html', 'content-security-policy': "script-src 'self'" },
    });
  });
  const refused = page.waitForEvent('console', (message) => /inline script/i.test(message.text()));
  await page.goto('/announcements');
  await refused;
  await expect(plantLinks(page)).toHaveCount(15);
});

test('the home page fetches its contact form once a visitor scrolls near it', async ({ visit }) => {
  const page = await visit('/');
  const section = page.getByRole('region', { name: 'Contact us' });
  await expect(section.getByRole('link', { name: 'Contact us' })).toHaveAttribute('href', '/contact');
  await expect(plantLinks(page).first()).toBeVisible();
  await expect(section.getByRole('textbox')).toHaveCount(0);
  await section.scrollIntoViewIfNeeded();
  await expect(section.getByRole('button', { name: 'Send message' })).toBeVisible();
});
