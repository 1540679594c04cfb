import { createMember, PASSWORD } from '../support/fixtures';
import { choose, expect, heading, test, tool } from './fixtures';
import { plantLinks } from '../support/locators';

const rootOf = (app, version) => `/releases/${app}/${version}/standalone`;

async function signIn(scope, email, password = PASSWORD) {
  await scope.getByLabel('E-mail address').fill(email);
  await scope.getByLabel('Password', { exact: true }).fill(password);
  await scope.getByRole('button', { name: 'Sign in' }).click();
}

test('the live, previous and candidate releases open on the site, with deep links and reloads', async ({
  team,
  visit,
}) => {
  const first = (await team.apps())['mf-catalogue'].version;
  const live = await team.variant('mf-catalogue', 'Announcements', 'Offers');
  const candidate = await team.variant('mf-catalogue', 'Announcements', 'Gifts');
  await team.bouture(['deploy', 'mf-catalogue', '--from', live.folder]);
  await team.bouture(['deploy', 'mf-catalogue', '--from', candidate.folder, '--stage']);

  const page = await visit('/404');
  for (const [standing, version, title] of [
    ['live', live.version, 'Offers'],
    ['previous', first, 'Announcements'],
    ['candidate', candidate.version, 'Gifts'],
  ]) {
    const root = rootOf('mf-catalogue', version);
    await page.goto(`${root}/`);
    await expect(heading(page, title)).toBeVisible();
    await expect(page.getByRole('banner')).toContainText(`${version} · ${standing}`);
    await plantLinks(page).first().click();
    await expect(page).toHaveURL(new RegExp(`${root}/announcements/\\d+/details$`));
    await page.reload();
    await expect(page.getByRole('heading', { name: 'About the plant' })).toBeVisible();
  }

  await page.goto(`${rootOf('mf-catalogue', first)}/articles`);
  await expect(page.getByText('On the site, mf-content shows this page.')).toBeVisible();

  await team.bouture(['discard', 'mf-catalogue']);
  await page.goto(rootOf('mf-catalogue', candidate.version));
  await expect(heading(page, 'This release cannot be opened')).toBeVisible();
  await page.getByRole('link', { name: /^mf-catalogue/ }).click();
  await expect(heading(page, 'Offers')).toBeVisible();
});

test('a mistyped version or app gets the frame’s own error page', async ({ team, visit }) => {
  const { version } = (await team.apps())['mf-chat'];
  const page = await visit('/404');
  for (const root of [
    rootOf('mf-chat', version.slice(1)),
    rootOf('mf-chta', version),
    rootOf('mf-chat', 'v1.2'),
  ]) {
    await page.goto(`${root}/conversations`);
    await expect(heading(page, 'This release cannot be opened')).toBeVisible();
  }
});

test('on a demo site, QA takes each of the four personas', async ({ team, visit }) => {
  const page = await visit(rootOf('mf-catalogue', (await team.apps())['mf-catalogue'].version));
  for (const persona of ['Member', 'Moderator', 'Unverified member', 'Guest']) {
    await choose(page, 'account', persona);
    await expect(tool(page, 'account')).toHaveText(new RegExp(`^${persona}`));
  }
});

test('on a site that names no persona, QA signs in with a password, and comes back to the deep link', async ({
  site,
  team,
  visit,
}) => {
  const { user } = await createMember(site);
  const root = rootOf('mf-chat', (await team.apps())['mf-chat'].version);
  const page = await visit('/404');
  await page.route('**/api/personas', (route) => route.fulfill({ json: {} }));
  await page.goto(`${root}/conversations?a=1`);
  await expect(page).toHaveURL(`${root}/auth/login?redirected=true&redirected_from=%2Fconversations%3Fa%3D1`);
  await signIn(page, user.email, 'not hers');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Moderator/ })).toHaveCount(0);
  await signIn(page, user.email);
  await expect(page.getByText('No conversations yet')).toBeVisible();
  await expect(page).toHaveURL(`${root}/conversations?a=1`);
  await choose(page, 'account', 'Sign out');
  await expect(page).toHaveURL(/auth\/login\?redirected=true&redirected_from=%2Fconversations%3Fa%3D1$/);
});

test('a slow, failing or empty API shows through the cache, and leaves the site’s cache alone', async ({
  site,
  team,
  visit,
}) => {
  const page = await visit(rootOf('mf-catalogue', (await team.apps())['mf-catalogue'].version));
  const cached = () => page.evaluate(() => JSON.parse(localStorage.root ?? '{}').announcements?.checksum);
  await expect(plantLinks(page)).toHaveCount(15);
  await expect.poll(cached).toBeDefined();
  const before = await cached();

  await choose(page, 'api', 'Slow');
  await expect(tool(page, 'api')).toHaveText('Slow API');
  await expect(plantLinks(page)).toHaveCount(15);
  const asked = await page.evaluate(
    () =>
      performance.getEntriesByType('resource').find(({ name }) => name.includes('/api/announces')).startTime,
  );
  expect(asked).toBeGreaterThan(3000);

  await choose(page, 'api', 'Empty');
  await expect(page.getByRole('main').getByRole('status').filter({ hasText: 'No results' })).toBeAttached();
  await expect(plantLinks(page)).toHaveCount(0);

  await choose(page, 'api', 'Failing');
  await expect(page.getByRole('button', { name: 'Try Again' })).toBeVisible();
  await expect(plantLinks(page)).toHaveCount(0);
  expect(await cached()).toBe(before);

  const { user } = await createMember(site);
  await tool(page, 'account').click();
  await signIn(page.getByRole('dialog'), user.email);
  await expect(tool(page, 'account')).toContainText(user.name);
  await Promise.all([page.waitForResponse('**/api/validate-token'), page.reload()]);
  await expect(page.getByRole('button', { name: 'Try Again' })).toBeVisible();

  await page.goto('/announcements');
  await expect(plantLinks(page)).toHaveCount(15);
});
