import { say, startConversation } from '@bouture/platform/testing/server';
import { input, thread } from '../chat/chat-page';
import { expect, test } from '../platform/fixtures';
import { demoLogin } from '../support/fixtures';
import { SLOW } from '../support/tags';
import { startTranslator } from './translator';

const FIELDS = ':is(textarea, input:is(:not([type]), [type=text], [type=email], [type=password])):visible';
const wordsOf = (page) => page.locator('#root').textContent();

/** What an untranslated page would say under translation. */
function translationOf(node) {
  const textOf = (part) =>
    part.translate === false || part.localName === 'textarea'
      ? part.textContent
      : (part.data?.toUpperCase() ?? [...part.childNodes].map(textOf).join(''));
  return textOf(node);
}

/** Opens a path twice, once under translation. The result acts on both pages, which must then say the same. */
async function openTwins(visit, path, options) {
  const [plain, translated] = await Promise.all([visit(path, options), visit(path, options)]);
  await expect(translated.locator('main *').first()).toBeAttached();
  await startTranslator(translated);

  return async (act) => {
    await Promise.all([plain, translated].map(act));
    await expect(async () => {
      expect(await wordsOf(translated)).toBe(await plain.locator('#root').evaluate(translationOf));
    }).toPass({ intervals: [50, 100, 250], timeout: 15_000 });
  };
}

/** Without loading the page again, which would stop the translator. */
async function moveTo(page, path) {
  const before = await page.locator('main').innerHTML();
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect.poll(() => page.locator('main').innerHTML()).not.toBe(before);
  await expect(page.locator('main h1').first()).toBeAttached();
}

/** React then rewrites nearly every text. Not every page has the switch, so this is another tab's doing. */
async function switchLanguage(page) {
  const next = await page.evaluate(() => {
    const newValue = document.documentElement.lang === 'fr' ? 'en' : 'fr';
    localStorage.setItem('language', newValue);
    dispatchEvent(new StorageEvent('storage', { key: 'language', newValue, storageArea: localStorage }));
    return newValue;
  });
  await expect(page.locator('html')).toHaveAttribute('lang', next);
}

async function fillFields(page, text) {
  for (const field of await page.locator(FIELDS).all()) await field.fill(text);
}

const SCREENS = {
  guest: [
    ...['/', '/announcements', '/announcements/1/details', '/articles', '/events', '/about', '/contact'],
    ...['/auth/login', '/auth/register', '/auth/forgot-password', '/auth/reset-password?token=abc'],
  ],
  camille: ['/profile', '/conversations?id=1', '/announcements/2/details'],
  iris: ['announcements', 'reports', 'members', 'articles', 'articles/new', 'events/new', 'contact'].map(
    (name) => `/moderation/${name}`,
  ),
};

for (const [reader, paths] of Object.entries(SCREENS)) {
  test(
    `each screen of ${reader} stays whole and current under translation`,
    { tag: SLOW },
    async ({ site, visit }) => {
      const as = reader === 'guest' ? undefined : await demoLogin(site, reader);
      const onBoth = await openTwins(visit, '/privacy-policy', { as });
      for (const path of paths) {
        await test.step(path, async () => {
          await onBoth((page) => moveTo(page, path));
          for (const text of ['a', 'Ab1!cd']) await onBoth((page) => fillFields(page, text));
          await onBoth(switchLanguage);
          await onBoth((page) => fillFields(page, ''));
        });
      }
    },
  );
}

for (const host of ['site', 'standalone frame']) {
  test(`in the ${host}, a newcomer who reads a translation sees errors and the checklist follow each key`, async ({
    team,
    visit,
  }) => {
    const { version } = (await team.apps())['mf-account'];
    const root = host === 'site' ? '' : `/releases/mf-account/${version}/standalone`;
    const onBoth = await openTwins(visit, `${root}/auth/register`);
    await onBoth((page) => page.getByRole('button', { name: /^Register$/i }).click());
    for (const key of [...'Ab1!cd', 'Backspace', 'Backspace', 'Backspace'])
      await onBoth((page) => page.getByLabel(/^Password$/i).press(key));
    await onBoth((page) =>
      expect(page.locator('[data-met=true]')).toHaveText([/capital|upper/i, /digit|number/i, /lower/i]),
    );
  });
}

test('a member who reads a translation chats, and sees the time go by', async ({ site, visit }) => {
  const { id, owner, adopter } = await startConversation(site);
  const page = await visit('/404', { as: adopter });
  await page.clock.install();
  await page.goto(`/conversations?id=${id}`);
  await expect(input(page)).toBeVisible();
  await startTranslator(page);

  for (const [heard, said] of [
    ['Bonjour', 'Merci'],
    ['Demain ?', 'Oui'],
  ]) {
    await say(site, owner, id, heard);
    await expect(thread(page)).toContainText(heard.toUpperCase());
    await input(page).pressSequentially(said);
    await input(page).press('Enter');
    await expect(thread(page)).toContainText(said.toUpperCase());
    await expect(page.getByRole('link', { name: /with Hugo Petit/i })).toContainText(said.toUpperCase());
  }

  await page.clock.fastForward('05:00');
  await expect(page.getByRole('link', { name: /with Hugo Petit/i })).toContainText(/\d MIN.* AGO/);
});
