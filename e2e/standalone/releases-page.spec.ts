import { createMember, demoLogin, expectFitsAndAccessible, PASSWORD } from '../support/fixtures';
import { expect, heading, test } from './fixtures';

const HEALTH = '**/api/releases/health';
const REASON = '<img src=x onerror=alert(1)> {count} & co';

const panel = (page, app) => page.getByRole('region', { name: app, exact: true });
const cells = (scope, name) => scope.getByRole('row', { name: new RegExp(`^${name}`) }).getByRole('cell');
const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

/** Posts one beacon for each of `tabs`, and waits until the server has counted them. */
async function report(site, moderator, version, news, tabs = 1) {
  const viewsOf = async () => {
    const headers = { authorization: `Bearer ${moderator.token}` };
    const { apps } = await (await fetch(`${site.url}/api/releases/health`, { headers })).json();
    return apps.flatMap(({ releases }) => releases).find((one) => one.version === version).counts.views;
  };
  const before = await viewsOf();
  const beacon = {
    app: 'mf-chat',
    version,
    faults: [],
    vitals: {},
    judged: { views: 0, failed: false },
    ...news,
  };
  for (let tab = 0; tab < tabs; tab++) {
    await fetch(`${site.url}/api/health/beacons`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify([beacon]),
    });
  }
  await expect.poll(viewsOf).toBe(before + tabs * news.views);
}

/** A live release of mf-chat for which no other test has left figures. */
async function deployAnew(team, title) {
  const { folder } = await team.variant('mf-chat', 'No conversations yet', `No conversations yet ${title}`);
  await team.bouture(['deploy', 'mf-chat', '--from', folder]);
  return (await team.apps())['mf-chat'];
}

async function giveToken(page, text) {
  await page.getByLabel('Deploy token').fill(text);
  await page.getByLabel('Deploy token').press('Enter');
}

test('a moderator goes from the back office to a canary beside the live release, its previews and its history', async ({
  site,
  team,
  visit,
}) => {
  const iris = await demoLogin(site, 'iris');
  const live = await deployAnew(team, 'here');
  const canary = await team.variant('mf-chat', 'No conversations yet', 'Nothing yet');
  const preview = await team.variant('mf-chat', 'No conversations yet', 'Nobody has written');
  await team.bouture(['deploy', 'mf-chat', '--from', preview.folder, '--preview', 'pr-12']);
  await team.bouture(['deploy', 'mf-chat', '--from', canary.folder, '--rollout', '--reason', REASON]);
  await report(site, iris, live.version, { views: 20, vitals: { LCP: 1200, INP: 300, CLS: 0 } }, 2);
  const faults = [{ kind: 'render', name: 'TypeError', frames: [[live.entry, 2, 1]] }];
  await report(site, iris, canary.version, {
    views: 8,
    faults,
    vitals: { LCP: 6000 },
    judged: { views: 8, failed: true },
  });

  const page = await visit('/releases/', { as: iris });
  // The header's badge is mf-chat's, so the moderator's own visit would add a view.
  await page.context().addInitScript(() => (navigator.sendBeacon = () => true));
  await page.goto('/moderation/members');
  await page.getByRole('navigation', { name: 'Moderation' }).getByRole('link', { name: 'Releases' }).click();
  const chat = panel(page, 'mf-chat');
  await expect(chat.getByRole('columnheader')).toHaveText([
    `Live ${live.version}`,
    `Canary, 10% ${canary.version}`,
  ]);
  await expect(cells(chat, 'Views')).toHaveText(['40', '8']);
  await expect(cells(chat, 'Render errors')).toHaveText(['0', '1 (13%)']);
  await expect(cells(chat, 'Loading')).toHaveText([/ms Good$/, /ms Poor$/]);
  await expect(cells(chat, 'Response')).toHaveText([/ms Fair$/, 'Not measured']);
  await expect(chat.getByRole('note')).toContainText(
    /Too little traffic.*1 failure in 8 views, from 1 network.*rolling out/,
  );
  await expect(chat.getByRole('img', { name: /^Views by hour.* 40 in all/ })).toBeVisible();
  await expect(chat.getByRole('list', { name: 'Commonest errors' })).toHaveText(
    /1× TypeError while rendering \S+:\d+/,
  );
  await expect(chat.getByText(`Reason: ${REASON}`)).toBeVisible();
  await expect(panel(page, 'shell').getByRole('link')).toHaveCount(0);

  await page
    .getByRole('navigation', { name: 'Parts of the site' })
    .getByRole('link', { name: /^mf-chat/ })
    .press('Enter');
  await expect(chat).toBeFocused();
  await chat.getByText('Hour by hour').first().press('Enter');
  await expect(chat.getByRole('columnheader', { name: 'Errors by hour' })).toBeVisible();
  await expectFitsAndAccessible(page);

  for (const [way, sign] of [
    ['In the site', 'This tab shows mf-chat@pr-12.'],
    ['Standalone', 'preview pr-12'],
  ]) {
    const opening = page.context().waitForEvent('page');
    await chat.getByRole('link', { name: `${way}: mf-chat pr-12` }).click();
    await expect((await opening).getByText(sign)).toBeVisible();
    await (await opening).close();
  }

  await page.getByRole('button', { name: 'Français' }).click();
  await page.setViewportSize({ width: 320, height: 700 });
  await expect(chat.getByRole('note')).toContainText('Trop peu de visites');
  await expectFitsAndAccessible(page);
});

test('a moderator signs in with no remote’s help, and the page keeps up while she can see it', async ({
  site,
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(/Failed to load resource.*releases\/health/);
  const iris = await demoLogin(site, 'iris');
  // The alarm compares a release with the one before it.
  await deployAnew(team, 'today');
  const { version } = await deployAnew(team, 'again');
  const page = await visit('/releases');
  await expect(heading(page, 'Releases')).toBeVisible();
  await expectFitsAndAccessible(page);
  await page.clock.install();
  await page.route(HEALTH, (route) => route.abort());
  await page.getByLabel('E-mail address').fill(iris.user.email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('alert')).toContainText('The figures could not be loaded');
  await page.unroute(HEALTH);
  await page.getByRole('button', { name: 'Try Again' }).click();
  const chat = panel(page, 'mf-chat');
  await expect(cells(chat, 'Views')).toHaveText(['0']);

  await report(site, iris, version, { views: 1, judged: { views: 1, failed: true } }, 12);
  await expect(async () => {
    await page.clock.fastForward(15_000);
    await expect(chat.getByRole('alert')).toContainText('bouture rollback mf-chat', { timeout: 1000 });
  }).toPass();

  await page.route(HEALTH, (route) => route.abort());
  await expect(async () => {
    await page.clock.fastForward(15_000);
    await expect(page.getByText('The server is not answering')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(cells(chat, 'Views')).toHaveText(['12']);

  await setHidden(page, true);
  await page.unroute(HEALTH);
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.clock.runFor(60_000);
  await page.evaluate(() => fetch('/registry.json'));
  expect(asked).toEqual(['/registry.json']);
  await setHidden(page, false);
  await expect(page.getByText('The server is not answering')).toBeHidden();

  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((url) => url.includes('/releases/mf-'))).toEqual([]);
});

test('a member’s deploy token shows its app in that tab alone, and no refusal signs her out', async ({
  site,
  team,
  visit,
}) => {
  const lea = await createMember(site);
  const token = (await team.bouture(['token', 'mf-chat', '--name', 'ci'])).trim();
  const page = await visit('/releases/', { as: lea, width: 320 });
  await expect(page.getByText('Your account cannot see the releases')).toBeVisible();
  await giveToken(page, token.slice(0, 30));
  await expect(page.getByText('This is not a whole deploy token')).toBeVisible();
  await giveToken(page, `bouture_${'x'.repeat(43)}`);
  await expect(page.getByText('The site does not accept this token')).toBeVisible();
  await expectFitsAndAccessible(page);

  await giveToken(page, ` export DEPLOY_TOKEN="${token.slice(0, 20)} ${token.slice(20)}" `);
  await expect(panel(page, 'mf-chat')).toBeVisible();
  await expect(heading(page, 'Releases')).toBeFocused();
  await page.reload();
  await expect(panel(page, 'mf-chat')).toBeVisible();
  await expect(panel(page, 'shell')).toHaveCount(0);
  await expect(page).toHaveURL('/releases/');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);

  await team.bouture(['revoke', 'mf-chat', 'ci']);
  await setHidden(page, false);
  await expect(page.getByText('The site no longer accepts this tab’s deploy token')).toBeVisible();
  await expect(panel(page, 'mf-chat')).toHaveCount(0);

  await giveToken(page, await team.bouture(['token', 'mf-seeds']));
  await expect(page.getByText('No release yet')).toBeVisible();
  await page.getByRole('button', { name: 'Forget the token' }).click();
  await expect(page.getByText('Your account cannot see the releases')).toBeVisible();
  expect(await page.evaluate(() => [sessionStorage.length, localStorage.token])).toEqual([0, lea.token]);
});

test('a visitor’s page holds nothing of the frame, not even a hash', async ({ site }) => {
  const read = async (path) => (await fetch(site.url + path)).text();
  expect(await read('/releases/')).toContain('"frame.releases.js":"sha');
  expect(await read('/')).not.toContain('"frame.');
});
