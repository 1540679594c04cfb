import { expectAccessible } from '../support/fixtures';
import { expect, goTo, heading, test } from './fixtures';

const banner = (page) => page.getByRole('complementary', { name: 'Pinned release' });

test('QA pins a staged or a previous release in one tab, under a banner with a way out', async ({
  team,
  visit,
}) => {
  const first = (await team.apps())['mf-catalogue'].version;
  const { folder, version } = await team.variant('mf-catalogue', 'Announcements', 'Offers');
  await team.bouture(['deploy', 'mf-catalogue', '--from', folder, '--stage']);

  const page = await visit(`/about?pin=mf-catalogue@${version}`);
  await expect(banner(page)).toContainText(`mf-catalogue@${version}`);
  await expect(page).toHaveURL('/about');
  await expectAccessible(page);
  await goTo(page, 'Announcements');
  await expect(heading(page, 'Offers')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Offers')).toBeVisible();

  const otherTab = await page.context().newPage();
  await otherTab.goto('/announcements');
  await expect(heading(otherTab, 'Announcements')).toBeVisible();
  await expect(banner(otherTab)).toHaveCount(0);

  await banner(page).getByRole('button').click();
  await expect(heading(page, 'Announcements')).toBeVisible();
  await expect(banner(page)).toHaveCount(0);

  await team.bouture(['promote', 'mf-catalogue']);
  await page.goto(`/announcements?pin=mf-catalogue@${first}`);
  await expect(banner(page)).toContainText(first);
  await expect(heading(page, 'Announcements')).toBeVisible();
});

test('a pin takes no URL, and no release that the registry does not name', async ({ site, team, visit }) => {
  const { folder, version: withdrawn } = await team.variant('mf-catalogue', 'Announcements', 'Offers');
  await team.bouture(['deploy', 'mf-catalogue', '--from', folder, '--stage']);
  await team.bouture(['discard', 'mf-catalogue']);
  const apps = await team.apps();
  const pins = [
    `mf-catalogue@${withdrawn}`,
    `mf-catalogue@${site.url}/releases/mf-catalogue/${withdrawn}/`,
    `mf-catalogue@${apps['mf-catalogue'].version}/../${withdrawn}`,
    `shell@${apps.shell.version}`,
    '__proto__@undefined',
    'mf-catalogue',
  ];

  const page = await visit('/404');
  const requested = [];
  page.on('request', (request) => request.isNavigationRequest() || requested.push(request.url()));
  await page.goto(`/announcements?${new URLSearchParams(pins.map((pin) => ['pin', pin]))}`);
  await expect(heading(page, 'Announcements')).toBeVisible();
  await expect(banner(page)).toContainText('is ignored');
  await expect(banner(page)).not.toContainText('This tab shows');
  expect(requested.filter((url) => url.includes(withdrawn))).toEqual([]);
});
