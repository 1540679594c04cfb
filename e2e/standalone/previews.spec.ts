import { expect, heading, test } from './fixtures';
import { headerLink, plantLinks } from '../support/locators';

const banner = (page) => page.getByRole('complementary', { name: 'Pinned release' });
const DAY = 24 * 60 * 60 * 1000;

/** Resolves to the paths of the links that the command prints. */
async function deployPreview(team, app, folder, name) {
  const output = await team.bouture(['deploy', app, '--from', folder, '--preview', name]);
  const [pinned, standalone] = [...output.matchAll(/http:\/\/[^/]+(\S+)/g)].map(([, path]) => path);
  return { pinned, standalone };
}

test('a reviewer follows a preview’s links through its deploys, until it expires', async ({
  team,
  visit,
}) => {
  const deploy = async (title) =>
    deployPreview(
      team,
      'mf-catalogue',
      (await team.variant('mf-catalogue', 'Announcements', title)).folder,
      'PR 12',
    );
  const { pinned, standalone } = await deploy('Offers');
  const page = await visit(pinned);
  await expect(heading(page, 'Offers')).toBeVisible();
  await expect(banner(page)).toContainText('mf-catalogue@pr-12');

  const visitor = await page.context().newPage();
  const requested = [];
  visitor.on('request', (request) => requested.push(request.url()));
  await visitor.goto('/announcements');
  await expect(heading(visitor, 'Announcements')).toBeVisible();
  expect(requested.filter((url) => url.includes('previews'))).toEqual([]);

  await deploy('Gifts');
  await page.reload();
  await expect(heading(page, 'Gifts')).toBeVisible();
  await page.goto(standalone);
  await expect(heading(page, 'Gifts')).toBeVisible();
  await expect(page.getByRole('banner')).toContainText('preview pr-12');

  await page.clock.setSystemTime(Date.now() + 14.1 * DAY);
  await page.reload();
  await expect(heading(page, 'This release cannot be opened')).toBeVisible();
  await page.goto(pinned);
  await expect(heading(page, 'Announcements')).toBeVisible();
  await expect(banner(page)).toContainText('has expired');
});

test('a remote that is not on the site brings its route, menu entry and slot to a pinned tab', async ({
  team,
  visit,
}) => {
  const { folder } = await team.variant('mf-catalogue', 'Announcements', 'Offers');
  await team.bouture(['remove', 'mf-catalogue']);
  const { pinned, standalone } = await deployPreview(team, 'mf-catalogue', folder, 'идея/1');
  const page = await visit(pinned);
  await expect(heading(page, 'Offers')).toBeVisible();
  await expect(headerLink(page, 'Announcements')).toBeVisible();
  await page.goto('/');
  await expect(plantLinks(page).first()).toBeVisible();
  await page.goto(standalone);
  await expect(heading(page, 'Offers')).toBeVisible();
});

test('QA’s link to a staged build still opens once another is staged', async ({ team, visit }) => {
  const builds = [];
  for (const title of ['Offers', 'Gifts']) {
    builds.push(await team.variant('mf-catalogue', 'Announcements', title));
    await team.bouture(['deploy', 'mf-catalogue', '--from', builds.at(-1).folder, '--stage']);
  }
  const page = await visit(`/announcements?pin=mf-catalogue@${builds[0].version}`);
  await expect(heading(page, 'Offers')).toBeVisible();
});
