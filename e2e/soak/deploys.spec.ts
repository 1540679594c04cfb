import { expect, goTo, test } from '../platform/fixtures';
import { demoLogin } from '../support/fixtures';
import { repetitions } from './repetitions';

const CHANGES = repetitions(50);
const TEXTS = {
  'mf-catalogue': 'Reset filters',
  shell: 'Skip to content',
  'mf-content': 'Read more',
  'mf-chat': 'Send again',
  'mf-account': 'Edit Profile',
};
const PAGES = {
  Announcements: 'Announcements',
  Articles: 'Articles',
  Conversations: 'Conversations',
  Profile: 'Noah Lambert',
};

test(`browsers keep navigating through ${CHANGES} deploys and rollbacks, with no failed page`, async ({
  site,
  team,
  visit,
}) => {
  test.setTimeout(60_000 + CHANGES * 30_000);
  let releasing = true;
  let shown = 0;
  let shownCold = 0;
  const versionsSeen = new Set();
  const refused = [];

  async function browse(reloadEvery) {
    const page = await visit('/about', { as: await demoLogin(site, 'noah'), serviceWorkers: 'allow' });
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await expect(page.locator('h1')).toBeVisible();
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    for (let step = 1; releasing; step++) {
      const [link, title] = Object.entries(PAGES)[step % 4];
      // After a rollback, the tab may be loading again by itself.
      if (step % reloadEvery === 0) await expect(() => page.reload()).toPass({ timeout: 20_000 });
      await goTo(page, link);
      await expect(page.locator('h1')).toHaveText(title);
      await expect(page.getByRole('button', { name: 'Try Again' })).toHaveCount(0);
      const versions = await page.waitForFunction(() =>
        Object.values(window.boutureBoot?.releases ?? {})
          .map(({ version }) => version)
          .join(),
      );
      // A string's handle holds its value, so a reload cannot take it away.
      versionsSeen.add(await versions.jsonValue());
      shown++;
      if (reloadEvery === 1) shownCold++;
    }
  }

  // Paces the changes, so that each falls while the browsers are at work.
  const nextColdPages = (count) => {
    const target = shownCold + count;
    return expect.poll(() => shownCold, { timeout: 60_000, intervals: [50] }).toBeGreaterThanOrEqual(target);
  };

  async function release() {
    const apps = Object.keys(TEXTS);
    for (let change = 0; change < CHANGES; change++) {
      await nextColdPages(1);
      // Two deploys, then a rollback of the second.
      const isRollback = change % 3 === 2;
      const app = apps[(isRollback ? change - 1 : change) % apps.length];
      if (isRollback) await team.bouture(['rollback', app]);
      else
        await team.bouture([
          'deploy',
          app,
          '--from',
          (await team.variant(app, TEXTS[app], `${TEXTS[app]} ${change}`)).folder,
        ]);
    }
    await nextColdPages(2);
  }

  // One browser reloads all the time, one now and then, and one never.
  await Promise.all([release().finally(() => (releasing = false)), browse(1), browse(3), browse(Infinity)]);
  console.log(`${shown} pages shown, on ${versionsSeen.size} different sets of releases`);
  expect(refused).toEqual([]);
  expect(versionsSeen.size).toBeGreaterThan(1);
  expect(shown).toBeGreaterThan(CHANGES);
});
