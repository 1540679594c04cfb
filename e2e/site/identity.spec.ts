import { demoLogin, expect, expectFitsAndAccessible, photo, test as base } from '../support/fixtures';
import { startSite } from '../support/site';

// Renaming the worker's site would show in the other tests.
const test = base.extend<{ own: { url: string } }>({
  own: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.close();
    },
    { timeout: 120_000 },
  ],
});

const NAME = 'Les "Mains" <b>vertes</b> &amp; $& de Saint-Germain-en-Laye';

test('a renamed site shows its name, logo and colour from the first paint on, and fits a small phone', async ({
  own,
  visit,
}) => {
  const page = await visit(`${own.url}/moderation/site`, { as: await demoLogin(own, 'iris'), width: 320 });
  await page.getByLabel('Site name').fill(NAME);
  await page.getByLabel('Main colour').fill('713');
  await page.getByLabel('Logo').setInputFiles(await photo());
  await page.getByRole('button', { name: 'Save', exact: true }).click();

  const home = page.getByRole('banner').getByRole('link', { name: `${NAME}, home page` });
  async function expectOwnLook() {
    await expect(home).toHaveText(NAME);
    await expect(home.getByText(NAME)).toHaveCSS('color', 'rgb(119, 17, 51)');
    await expect(home.locator('img')).toHaveAttribute('src', /^\/pictures\//);
  }
  await expectOwnLook();
  await expect(page).toHaveTitle(`Site identity · ${NAME}`);
  await expectFitsAndAccessible(page);
  await page.getByRole('link', { name: 'Legal notice' }).click();
  await expect(page.getByRole('region', { name: 'Publisher' })).toBeVisible();
  await expectFitsAndAccessible(page);

  // As a guest, with the shell's script held back and the first paint's shadow roots open to the test.
  await page.route('**/shell/*/main.*.js', () => undefined);
  await page.addInitScript(() => {
    localStorage.removeItem('token');
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function () {
      return attachShadow.call(this, { mode: 'open' });
    };
  });
  await page.goto('/about', { waitUntil: 'commit' });
  await expectOwnLook();
  await expect(page.getByRole('heading', { name: 'Our mission' })).toBeVisible();
  await expect(page.getByText('Bouture').filter({ visible: true })).toHaveCount(0);
});
