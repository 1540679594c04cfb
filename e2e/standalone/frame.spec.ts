import { runBouture, say, startConversation } from '@bouture/platform/testing/server';
import { createMember, expectFitsAndAccessible, postPlant } from '../support/fixtures';
import { choose, expect, heading, test, tool } from './fixtures';
import { plantLinks } from '../support/locators';
import { SLOW } from '../support/tags';

test('QA opens the catalogue’s routes and slots, as each persona', async ({ site, standalone, visit }) => {
  const plant = await postPlant(site, await createMember(site));
  const page = await visit(await standalone('mf-catalogue'));
  await expect(plantLinks(page)).toHaveCount(15);
  await expect(page).toHaveURL('/announcements');
  await expect(page.getByRole('banner')).toContainText(/mf-catalogue [0-9a-f]{12}/);
  const picture = page.locator('main img[srcset]').first();
  expect(await picture.evaluate((image) => image.decode().then(() => image.currentSrc))).toContain(
    '/pictures/',
  );

  await tool(page, 'pages').click();
  await page.getByLabel(':id', { exact: true }).fill(String(plant.id));
  await page.getByRole('button', { name: 'Open' }).click();
  await expect(heading(page, plant.title)).toBeVisible();

  await choose(page, 'pages', '/moderation/announcements');
  await page.getByRole('button', { name: /^Unverified member/ }).click();
  await expect(heading(page, 'Address not verified')).toBeVisible();
  await page.getByRole('button', { name: /^Moderator/ }).click();
  await expect(heading(page, 'Review queue')).toBeVisible();
  await choose(page, 'account', 'Member');
  await expect(heading(page, 'Page not found')).toBeVisible();

  await choose(page, 'pages', 'profile.posts');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'My Posts' })).toBeVisible();
  await choose(page, 'pages', '/announcements');
  await choose(page, 'account', 'Guest');
  await expect(tool(page, 'account')).toHaveText('Guest');
  await expect(page).toHaveURL('/announcements');
  await page.getByRole('button', { name: 'Français' }).click();
  await expect(heading(page, 'Annonces')).toBeVisible();
  await expect(tool(page, 'account')).toHaveText('Visiteur');
});

test(
  'the home page shows placeholders for another remote’s slot and links, on a phone too',
  { tag: SLOW },
  async ({ standalone, visit }) => {
    const page = await visit(await standalone('mf-content'), { width: 360 });
    await expect(
      page.getByText('home.latest-announcements A slot that other remotes can fill'),
    ).toBeVisible();
    await page.locator('main a[href="/announcements"]').first().click();
    await expect(page.getByText('/announcements This path is not one of mf-content’s routes.')).toBeVisible();
    await expectFitsAndAccessible(page);
    for (const name of ['pages', 'api', 'account']) {
      await tool(page, name).click();
      await expectFitsAndAccessible(page);
      await page.keyboard.press('Escape');
    }
    await page.getByRole('link', { name: 'Back to mf-content' }).click();
    await expect(page).toHaveURL('/');
  },
);

test('the account remote shows its own login page, which leads on to its profile', async ({
  standalone,
  visit,
}) => {
  const page = await visit(await standalone('mf-account'));
  await expect(page).toHaveURL('/auth/login');
  await choose(page, 'pages', '/profile');
  await expect(page).toHaveURL(/login\?.*redirected_from=%2Fprofile/);
  await choose(page, 'account', 'Member');
  await page.locator('main a[href="/profile"]').click();
  await expect(heading(page, 'Camille Roux')).toBeVisible();
  await expect(page.getByText('profile.posts A slot that other remotes can fill')).toBeVisible();
});

test('with API_URL, chat gets that API’s messages as they are pushed, and fits under the bar', async ({
  site,
  standalone,
  visit,
}) => {
  const { id, owner, adopter } = await startConversation(site);
  const page = await visit(`${await standalone('mf-chat')}/404`, { as: owner });
  const frames = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
  await page.goto(`/conversations?id=${id}`);
  await expect
    .poll(() => frames.join())
    .toMatch(/subscription_succeeded[^}]*message-creation|message-creation[^}]*subscription_succeeded/);
  await say(site, adopter, id, 'Toujours disponible ?');
  await expect.poll(() => frames.join()).toContain('Toujours disponible');
  await expect(page.getByRole('main')).toContainText('Toujours disponible ?');
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test('another app’s build is refused, with its name', async ({ team }) => {
  const args = ['standalone', 'mf-chat', '--from', await team.fileOf('mf-account', '')];
  const { code, output } = await runBouture(args, { PORT: '0' });
  expect([code, output]).toEqual([1, expect.stringMatching(/is a build of mf-account, not of/)]);
});
