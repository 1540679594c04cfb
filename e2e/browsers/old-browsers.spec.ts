import { lacking } from '@bouture/platform/lint';
import { say, startConversation } from '@bouture/platform/testing/server';
import bcd from '@mdn/browser-compat-data' with { type: 'json' };
import { numbered, send, texts } from '../chat/chat-page';
import { expect, heading, test } from '../platform/fixtures';
import { plantLinks } from '../support/locators';

/** Each global, or member of one, that a declared browser lacks. */
const LACKING = Object.entries({ ...bcd.api, ...bcd.javascript.builtins }).flatMap(([owner, feature]) =>
  lacking(feature).length > 0
    ? [['globalThis', owner]]
    : Object.keys(feature)
        .filter((member) => lacking(feature[member]).length > 0)
        .map((member) => [owner, member.replace(/_static$/, '')]),
);

function removeFeatures(features) {
  for (const [name, member] of features) {
    const owner = name === 'Window' ? globalThis : globalThis[name];
    for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
  }
}

// Lint sees our own sources only; this also holds the dependencies to the declared browsers.
test('with only what every declared browser has, a visitor searches and a member chats', async ({
  site,
  visit,
}) => {
  const { id, owner, adopter } = await startConversation(site);
  await say(site, owner, id, ...numbered(1, 2));
  const [guest, member] = [await visit('/404'), await visit('/404', { as: adopter })];
  for (const page of [guest, member]) await page.addInitScript(removeFeatures, LACKING);

  await guest.goto('/announcements');
  expect(await guest.evaluate(() => [new URLSearchParams().size, AbortSignal.any])).toEqual([
    undefined,
    undefined,
  ]);
  await guest.getByRole('searchbox').fill('erable');
  await expect(plantLinks(guest)).toHaveCount(2);
  await guest.goto('/profile');
  await expect(guest).toHaveURL(/redirected_from=%2Fprofile/);

  await member.goto(`/conversations?id=${id}`);
  await send(member, 'Message 3');
  await expect(texts(member)).toHaveText(numbered(1, 3));
  await say(site, owner, id, 'Message 4');
  await expect(texts(member)).toHaveText(numbered(1, 4));
});

test('a browser too old to run any script is told so in both languages, and a declared one is not', async ({
  team,
  visit,
}) => {
  const { version } = (await team.apps())['mf-catalogue'];
  for (const path of ['/announcements', `/releases/mf-catalogue/${version}/standalone/announcements`]) {
    const page = await visit(path, { width: 360 });
    const notice = page.getByText(/trop ancien pour ce site.*too old for this site/s);
    await expect(heading(page, 'Announcements')).toBeVisible();
    await expect(notice).toBeAttached();
    await expect(notice).toBeHidden();

    await page.route('**/*.js', () => undefined);
    // The style sheet is edited below, which its hash would forbid.
    await page.route(`**${path}`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        contentType: 'text/html',
        body: (await response.text()).replaceAll(/ integrity="[^"]*"/g, ''),
      });
    });
    await page.route('**/*.css', async (route) => {
      const css = await (await route.fetch()).text();
      await route.fulfill({ contentType: 'text/css', body: css.replace('animation-composition', 'unknown') });
    });
    await page.reload({ waitUntil: 'commit' });
    await expect(notice).toBeInViewport();
  }
});
