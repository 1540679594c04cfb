import { demoLogin } from '../support/fixtures';
import { plantLinks, tryAgainButton } from '../support/locators';
import { slowIf } from '../support/tags';
import { BREAKAGES, BROKEN_RELEASE, deployBroken } from './breakages';
import { expect, goTo, heading, markDocument, test } from './fixtures';

const THROWS = BREAKAGES['throws on render'];
const EVERYONE = ['--canary', '100'];
const ABOUT = 'About';

const running = (page, app) => page.evaluate((name) => window.boutureBoot.releases[name].version, app);
const title = (page) => page.getByRole('main').getByRole('heading', { level: 1 });

/** Opens a page that notes, in session storage, each of its loads and any error that it shows. */
async function visitWatched(visit, path, options) {
  const page = await visit('/registry.json', options);
  await page.addInitScript(() => {
    const note = (key, value) =>
      sessionStorage.setItem(
        key,
        JSON.stringify([...JSON.parse(sessionStorage.getItem(key) ?? '[]'), value]),
      );
    note('loads', location.pathname);
    new MutationObserver(() => {
      const shown = /Unexpected Application Error|Server error|Try Again/.exec(document.body?.textContent);
      if (shown) note('errors', shown[0]);
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(path, { waitUntil: 'commit' });
  return page;
}

const noted = (page, key) => page.evaluate((name) => JSON.parse(sessionStorage.getItem(name) ?? '[]'), key);

for (const [index, fault] of [
  'throws on render',
  'has lost a file',
  'has a filler that throws',
  'throws as it loads',
  'was altered',
].entries()) {
  test(
    `a visitor whose canary ${fault} gets the live release, stays on it, and sees no error`,
    slowIf(index > 2),
    async ({ team, visit, allowErrors }) => {
      allowErrors(BROKEN_RELEASE);
      const { app, path } = BREAKAGES[fault];
      const live = (await team.apps())[app].version;
      const canary = await deployBroken(team, BREAKAGES[fault], EVERYONE);

      const page = await visitWatched(visit, path);
      await expect(path === '/' ? plantLinks(page).first() : title(page)).toBeVisible();
      expect([await running(page, app), await noted(page, 'loads'), await noted(page, 'errors')]).toEqual([
        live,
        [path, path],
        [],
      ]);
      await page.reload();
      expect(await running(page, app)).toBe(live);

      const kind = /render|filler/.test(fault) ? 'render' : 'load';
      await expect
        .poll(async () => (await team.health(app, canary)).counts)
        .toMatchObject({ views: 1, [kind]: 1 });
      expect((await team.health(app)).judging).toMatchObject({ failures: 1 });
    },
  );
}

test('a visitor who is spared keeps what she was typing, and the page that she asked for; her other tab follows', async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(BROKEN_RELEASE);
  await deployBroken(team, THROWS, EVERYONE);
  const page = await visitWatched(visit, '/contact');
  await page.getByRole('textbox', { name: 'Message' }).fill('Un mot de Léa');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/articles');
  await expect(heading(otherTab, 'Articles')).toBeVisible();
  await goTo(page, ABOUT);
  await expect.poll(() => noted(page, 'loads').catch(() => [])).toEqual(['/contact', '/about']);
  await expect(title(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('Un mot de Léa');

  await goTo(otherTab, 'Events');
  await expect
    .poll(() => running(otherTab, 'mf-content').catch(() => ''))
    .toBe(await running(page, 'mf-content'));
});

test('no tab loops: not when the live release fails too, nor when it cannot remember', async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(BROKEN_RELEASE);
  await deployBroken(team, THROWS, []);
  const { folder } = await team.variant('mf-content', 'Read more', 'Read on');
  await team.bouture(['deploy', 'mf-content', '--from', folder, ...EVERYONE]);
  const page = await visitWatched(visit, '/about');
  await expect(heading(page, 'Unexpected Application Error!')).toBeVisible();
  expect(await noted(page, 'loads')).toHaveLength(2);

  const full = await visitWatched(visit, '/contact');
  await expect(title(full)).toBeVisible();
  await full.evaluate(() => (localStorage.__proto__.setItem = () => undefined));
  const isSameDocument = await markDocument(full);
  await goTo(full, ABOUT);
  await expect(heading(full, 'Unexpected Application Error!')).toBeVisible();
  expect(await isSameDocument()).toBe(true);
});

test('a few failed visits withdraw a canary, which an open tab leaves at its next navigation', async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(BROKEN_RELEASE);
  const live = (await team.apps())['mf-content'].version;
  const canary = await deployBroken(team, THROWS, EVERYONE);
  const open = await visit('/articles');
  await expect(heading(open, 'Articles')).toBeVisible();
  expect(await running(open, 'mf-content')).toBe(canary);

  for (let browsers = 0; (await team.apps())['mf-content'].candidate; browsers++) {
    expect(browsers).toBeLessThan(10);
    const page = await visit('/about');
    await expect(title(page)).toBeVisible();
    await page.close();
  }
  await goTo(open, 'Events');
  await expect.poll(() => running(open, 'mf-content').catch(() => '')).toBe(live);
  await expect(heading(open, 'Events')).toBeVisible();
  await open.goBack();
  await expect(heading(open, 'Articles')).toBeVisible();
});

test('an open tab leaves a rolled-back shell at its next navigation', async ({ team, visit }) => {
  const { folder } = await team.variant('shell', 'Join us', 'Come in');
  await team.bouture(['deploy', 'shell', '--from', folder]);
  const page = await visit('/about');
  await expect(page.getByRole('link', { name: 'Come in' })).toBeVisible();
  await team.bouture(['rollback', 'shell']);
  await goTo(page, 'Articles');
  await expect(page.getByRole('link', { name: 'Join us' })).toBeVisible();
  await expect(heading(page, 'Articles')).toBeVisible();
});

test('a pinned tab shows the failure, and tells the server nothing', async ({ team, visit, allowErrors }) => {
  allowErrors(BROKEN_RELEASE);
  const canary = await deployBroken(team, THROWS, EVERYONE);
  const page = await visit(`/about?pin=mf-content@${canary}`);
  await expect(heading(page, 'Unexpected Application Error!')).toBeVisible();
  await page.goto('/registry.json');

  // The pinned tab's beacon would have come before this one.
  await expect(title(await visit('/about'))).toBeVisible();
  await expect
    .poll(async () => (await team.health('mf-content', canary)).counts)
    .toMatchObject({ views: 1, render: 1 });
});

test("an outage of the API, a lost connection and an extension's error count against no release", async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(/wilted|meddling|status of 503|ERR_|could not provide|React Router/);
  const canary = await deployBroken(team, THROWS, EVERYONE);
  const opened = async () => {
    const page = await visit('/registry.json');
    await Promise.all([page.waitForResponse('**/after-load.js'), page.goto('/contact')]);
    return page;
  };

  const [outage, offline, extended] = await Promise.all([opened(), opened(), opened()]);
  await outage.route('**/api/articles*', (route) => route.fulfill({ status: 503 }));
  await goTo(outage, 'Articles');
  await expect(tryAgainButton(outage)).toBeVisible();
  await goTo(outage, ABOUT);

  await offline.context().setOffline(true);
  await goTo(offline, 'Events');
  await expect(heading(offline, 'Server error')).toBeVisible();
  await offline.context().setOffline(false);
  await tryAgainButton(offline).click();
  await expect(heading(offline, 'Events')).toBeVisible();
  expect(await running(offline, 'mf-content')).toBe(canary);

  await extended.evaluate((version) => {
    const stack = `Error\n at chrome-extension://abc/content.js:1:1\n at ${location.origin}/releases/mf-content/${version}/x.js:1:1`;
    reportError(Object.assign(new Error('meddling'), { stack }));
  }, canary);
  for (const page of [extended, offline]) await page.goto('/registry.json');

  await expect
    .poll(async () => (await team.health('mf-content', canary)).counts)
    .toMatchObject({ api: 1, render: 1 });
  expect((await team.health('mf-content', canary)).counts.uncaught).toBe(0);
  expect((await team.health('mf-content')).judging).toMatchObject({ failures: 0 });
});

test('a beacon has the speed measures and the faults, and nothing of the member, her search or an error’s message', async ({
  site,
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(BROKEN_RELEASE);
  const version = await deployBroken(team, BREAKAGES['throws from a timer'], []);
  const as = await demoLogin(site, 'camille');
  const page = await visit('/registry.json', { as });
  const beacons = [];
  await page.route('**/beacons', async (route) => {
    beacons.push(JSON.stringify([await route.request().allHeaders(), route.request().postDataJSON()]));
    await route.continue();
  });
  await Promise.all([page.waitForResponse('**/after-load.js'), page.goto('/events/987654?q=secret')]);
  await page.keyboard.press('Escape');
  await goTo(page, ABOUT);
  await expect
    .poll(async () => (await team.health('mf-content', version)).errors.map(({ name }) => name).sort())
    .toEqual(['404 GET /events', 'TypeError']);
  expect(beacons.join()).not.toMatch(new RegExp(`secret|987654|wilted|camille|${as.token}|cookie`, 'i'));

  await page.goto('/registry.json');
  await expect
    .poll(async () => Object.keys((await team.health('mf-content', version)).vitals))
    .toEqual(expect.arrayContaining(['LCP', 'CLS']));
});

test('an error that a second render gets past counts against its remote, not the shell', async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(BROKEN_RELEASE);
  const once = '(window.wilted?$&:(()=>{window.wilted=1;throw TypeError("wilted")})())';
  const version = await deployBroken(team, { ...THROWS, edit: [THROWS.edit[0], once] }, []);
  const page = await visit('/registry.json');
  await Promise.all([page.waitForResponse('**/after-load.js'), page.goto('/about')]);
  await expect(title(page)).toBeVisible();
  const shell = await running(page, 'shell');
  await page.goto('/registry.json');

  await expect
    .poll(async () => (await team.health('mf-content', version)).counts)
    .toMatchObject({ uncaught: 1, render: 0 });
  expect((await team.health('shell', shell)).counts.uncaught).toBe(0);
});

test('a shell that cannot start is counted all the same', async ({ team, visit, allowErrors }) => {
  allowErrors(BROKEN_RELEASE);
  const version = await deployBroken(team, { ...BREAKAGES['throws as it loads'], app: 'shell' }, []);
  await visit('/about');
  await expect
    .poll(async () => (await team.health('shell', version)).counts)
    .toMatchObject({ views: 1, load: 1 });
});
