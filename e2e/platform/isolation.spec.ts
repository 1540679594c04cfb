import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { demoLogin, expectAccessible } from '../support/fixtures';
import { expect, goTo, heading, markDocument, test } from './fixtures';
import { plantLinks, tryAgainButton } from '../support/locators';
import { slowIf } from '../support/tags';

const FAILED_LOAD = /status of 404|Refused to execute|integrity|could not provide|React Router/;
const eachCopy = (file, act) => Promise.all(['', '.br', '.gz'].map((suffix) => act(file + suffix)));

/** Each breaks a file of the store, and returns what mends it. */
const FAULTS = {
  async 'is missing'(file) {
    await eachCopy(file, (copy) => rename(copy, `${copy}.away`));
    return () => eachCopy(file, (copy) => rename(`${copy}.away`, copy));
  },
  async 'was altered'(file) {
    const code = await readFile(file, 'utf8');
    await eachCopy(file, (copy) => rm(copy));
    await writeFile(file, `window.altered = true;${code}`);
    return () => writeFile(file, code);
  },
  async hangs(file, page) {
    let hanging = true;
    await page.route(`**/${basename(file)}*`, (route) => (hanging ? undefined : route.continue()));
    return async () => (hanging = false);
  },
};

const PARTS = {
  entry: (release) => release.entry,
  chunk: (release) => release.modules[release.routes[0].page].at(-1),
};

async function expectFrame(page) {
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toBeAttached();
}

async function breakEntry(team, app) {
  return FAULTS['is missing'](await team.fileOf(app, (await team.apps())[app].entry));
}

for (const [part, nameOf] of Object.entries(PARTS)) {
  for (const [fault, breakFile] of Object.entries(FAULTS)) {
    test(
      `a remote whose ${part} ${fault} breaks only itself, and Try Again recovers without a reload`,
      slowIf(part === 'chunk' && ['hangs', 'is missing'].includes(fault)),
      async ({ team, visit, allowErrors }) => {
        allowErrors(FAILED_LOAD);
        const page = await visit('/404');
        const file = await team.fileOf('mf-catalogue', nameOf((await team.apps())['mf-catalogue']));
        const mend = await breakFile(file, page);

        await page.goto('/announcements', { waitUntil: 'commit' });
        await expectFrame(page);
        await expect(heading(page, 'Server error')).toBeVisible({ timeout: 10_000 });
        await expectFrame(page);
        const isSameDocument = await markDocument(page);

        await mend();
        await tryAgainButton(page).click();
        await expect(plantLinks(page)).toHaveCount(15);
        expect([await isSameDocument(), await page.evaluate(() => window.altered)]).toEqual([
          true,
          undefined,
        ]);

        // The browser's cache keeps nothing of the fault.
        await expect(async () => {
          await page.reload();
          await expect(heading(page, 'Announcements')).toBeVisible({ timeout: 5000 });
        }).toPass({ timeout: 20_000 });
      },
    );
  }
}

test('while a remote hangs, the other remotes work, and its slot alone says so', async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(FAILED_LOAD);
  const page = await visit('/404');
  const mend = await FAULTS.hangs(
    await team.fileOf('mf-catalogue', (await team.apps())['mf-catalogue'].entry),
    page,
  );
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('main').getByText('Grande donnerie de plantes')).toBeVisible();
  await goTo(page, 'Announcements');
  await goTo(page, 'Sign in');
  await expect(heading(page, 'Sign in')).toBeVisible();
  await page.goBack({ waitUntil: 'commit' });

  await expect(page.getByRole('button', { name: 'Try Again' })).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'Contact us' })).toBeVisible();
  await mend();
  await tryAgainButton(page).click();
  await expect(plantLinks(page)).toHaveCount(4);
});

test('with chat and catalogue down, a member still has her header and her profile', async ({
  site,
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(FAILED_LOAD);
  for (const app of ['mf-chat', 'mf-catalogue']) await breakEntry(team, app);
  const page = await visit('/profile', { as: await demoLogin(site, 'camille') });
  await expect(page.getByRole('button', { name: 'Try Again' })).toBeVisible();
  await expect(heading(page, 'Camille Roux')).toBeVisible();
  await goTo(page, 'Conversations');
  await expect(heading(page, 'Server error')).toBeVisible();
  await goTo(page, 'Articles');
  await expect(heading(page, 'Articles')).toBeVisible();
});

test('a standalone page that cannot load gets header and footer, for a way out', async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(FAILED_LOAD);
  await breakEntry(team, 'mf-account');
  const page = await visit('/auth/login');
  await expect(heading(page, 'Server error')).toBeVisible();
  await expectFrame(page);
  await expectAccessible(page);
});

test('Try Again reloads when the cure is a new release', async ({ team, visit, allowErrors }) => {
  allowErrors(FAILED_LOAD);
  const { folder } = await team.variant('mf-catalogue', 'Announcements', 'Offers');
  await breakEntry(team, 'mf-catalogue');
  const [page, home] = [await visit('/announcements'), await visit('/')];
  await expect(heading(page, 'Server error')).toBeVisible();
  await expect(home.getByRole('button', { name: 'Try Again' })).toBeVisible();
  await team.bouture(['deploy', 'mf-catalogue', '--from', folder]);
  await tryAgainButton(page).click();
  await expect(heading(page, 'Offers')).toBeVisible();
  await tryAgainButton(home).click();
  await expect(plantLinks(home)).toHaveCount(4);
});

test("a page that throws shows the router's fallback between header and footer; a slot that throws, only its own notice", async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(/wilted|React Router/);
  const { folder } = await team.variant(
    'mf-catalogue',
    /(?<=id:)"(browse\.title|latest\.author)"/g,
    '(()=>{throw Error("wilted")})()',
  );
  await team.bouture(['deploy', 'mf-catalogue', '--from', folder]);

  const page = await visit('/announcements');
  await expect(heading(page, 'Unexpected Application Error!')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('wilted');
  await expectFrame(page);
  await expectAccessible(page);

  await goTo(page, 'Bouture, home page');
  await expect(page.getByRole('button', { name: 'Try Again' })).toHaveCount(1);
  await expect(page.getByRole('main').getByText('Grande donnerie de plantes')).toBeVisible();
});
