import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { replacing, runBouture, saveBuild, tempCheckout, variantOf } from '@bouture/platform/testing/server';
import { callApi, demoLogin } from '../support/fixtures';
import { tryAgainButton } from '../support/locators';
import { expect, heading, test } from './fixtures';

const SOURCES = {
  'remote.config.ts': `export default {
    routes: [],
    slots: {
      'announcement.details': { module: './src/advice', order: 20 },
      'home.sections': './src/section',
      'profile.sections': './src/section',
    },
    menu: [
      { to: '/about', order: 1, place: 'footer', label: { fr: 'Semis', en: 'Seedlings' } },
      { to: '/profile', order: 2, place: 'footer', access: 'member', label: { fr: 'Mes semis', en: 'My seedlings' } },
    ],
  };`,
  'src/advice.tsx': `export default ({ announce }) => {
    if (window.wilted === 'Sow') throw new Error('wilted');
    return <p data-testid="filler">{'Sow'} {announce.title}</p>;
  };`,
  'src/section.tsx': `export default () => <p data-testid="filler">{'Sow'} in March</p>;`,
  'src/messages/fr.json': '{}',
  'src/messages/en.json': '{}',
};

let checkout;

/** mf-seeds, and two remotes made from its build: one before it by order, and one after it by name. */
test.beforeAll(async () => {
  checkout = await tempCheckout([]);
  const folder = join(checkout.root, 'mf-seeds');
  await mkdir(join(folder, 'src/messages'), { recursive: true });
  for (const [name, code] of Object.entries(SOURCES)) await writeFile(join(folder, name), code);
  const { code, output } = await runBouture(['build', 'mf-seeds'], {}, checkout.root);
  expect(code, output).toBe(0);

  checkout.builds = { 'mf-seeds': join(folder, 'dist') };
  for (const [name, verb, order] of [
    ['water', 'Water', 10],
    ['trim', 'Trim', 20],
  ]) {
    const build = await variantOf(join(folder, 'dist'), (artifact) => {
      replacing('mf_seeds', `mf_${name}`)(artifact);
      replacing('Sow', verb)(artifact);
      Object.assign(artifact.manifest, {
        app: `mf-${name}`,
        menu: [],
        slotOrder: { 'announcement.details': order },
      });
    });
    checkout.builds[`mf-${name}`] = await saveBuild(build, checkout.root);
  }
});

test.afterAll(() => checkout.remove());

async function deployFillers(team, apps = ['mf-trim', 'mf-seeds', 'mf-water']) {
  for (const app of apps) await team.bouture(['deploy', app, '--from', checkout.builds[app]]);
}

test("a plant's page shows its fillers in order, each with the plant, and each fails alone", async ({
  site,
  team,
  visit,
  allowErrors,
}) => {
  await deployFillers(team);
  const { title } = await callApi(site, null, 'GET /announces/1');
  const page = await visit('/announcements/1/details');
  await expect(page.getByTestId('filler')).toHaveText([`Water ${title}`, `Sow ${title}`, `Trim ${title}`]);

  allowErrors(/wilted|status of 404|Refused to execute/);
  await page.addInitScript(() => Object.assign(window, { wilted: 'Sow' }));
  await page.route('**/releases/mf-water/**', (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(page.getByTestId('filler')).toHaveText([`Trim ${title}`]);
  await expect(heading(page, title)).toBeVisible();
  await expect(tryAgainButton(page)).toHaveCount(0);

  await test.step("QA's frame gives the filler a plant", async () => {
    const { version } = (await team.apps())['mf-trim'];
    await page.goto(`/releases/mf-trim/${version}/standalone/_slots/announcement.details/`);
    const [newest] = await callApi(site, null, 'GET /announces/accepted?size=1');
    await expect(page.getByTestId('filler')).toHaveText(`Trim ${newest.title}`);
  });
});

test('a remote adds sections to the home page and the profile, and links to the footer alone', async ({
  site,
  team,
  visit,
}) => {
  await deployFillers(team, ['mf-seeds']);
  const guest = await visit('/');
  await expect(guest.getByTestId('filler')).toHaveText('Sow in March');
  await expect(guest.getByRole('link', { name: /seedlings/i })).toHaveCount(1);
  await expect(guest.getByRole('contentinfo').getByRole('link', { name: 'Seedlings' })).toBeVisible();

  const member = await visit('/profile', { as: await demoLogin(site, 'camille'), language: 'fr' });
  await expect(member.getByTestId('filler')).toHaveText('Sow in March');
  await expect(member.getByRole('link', { name: /semis$/i })).toHaveText(['Semis', 'Mes semis']);

  await test.step('a page without its slots downloads nothing of it', async () => {
    await guest.goto('/articles');
    await expect(heading(guest, 'Articles')).toBeVisible();
    const urls = await guest.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(urls.filter((url) => url.includes('mf-seeds'))).toEqual([]);
  });
});
