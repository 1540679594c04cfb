import type { Page } from '@playwright/test';
import { createMember, demoLogin, expect, test, withoutCarriedAnswers } from '../support/fixtures';
import { slowIf } from '../support/tags';

const WORD = 'W'.repeat(80);
const LONGEST: Record<string, string> = {
  ...Object.fromEntries(
    `name title description content message last_message city country location organized_by
      reason rejection_reason earlier_rejection_reason suspension_reason`
      .split(/\s+/)
      .map((field) => [field, WORD]),
  ),
  email: `${WORD}@example.org`,
  organizer_email: `${WORD}@example.org`,
  postal_code: WORD.slice(0, 12),
};

const SCREENS = {
  guest: `/ /announcements?near=69004 /announcements?kind=wanted /members/1 /announcements/1/details /articles /articles/1 /events /events/1 /about
    /privacy-policy /legal-notice /contact /nope /auth/login /auth/register /auth/forgot-password /auth/reset-password?token=old
    /auth/verify-email?token=old`,
  newcomer: '/auth/email-verification-required /auth/login',
  camille: '/profile /announcements/1/details /announcements/2/details /conversations /conversations?id=1',
  iris: `/announcements/1/details /moderation/announcements /moderation/reports /moderation/members
    /moderation/articles /moderation/articles/1 /moderation/events /moderation/events/1 /moderation/contact
    /moderation/site`,
};

/** Texts are lengthened on their way and writes go no further, which leaves the demo as other tests expect it. */
async function lengthenTexts(page: Page) {
  await withoutCarriedAnswers(page);
  await page.route('**/api/**', async (route) => {
    const request = route.request();
    const onlyReads = request.method() === 'GET' || /announces\/other|broadcasting/.test(request.url());
    if (!onlyReads) return route.fulfill({ status: 422, json: { message: WORD, errors: {} } });
    const response = await route.fetch();
    if (!response.headers()['content-type']?.includes('json')) return route.fulfill({ response });
    const json: unknown = JSON.parse(await response.text(), (field, value: unknown) =>
      typeof value === 'string' ? (LONGEST[field] ?? value) : value,
    );
    return route.fulfill({ response, json });
  });
}

/** What scrolls sideways, and what sticks out of the screen. Text that is cut short on purpose does neither. */
function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.documentElement;
    const isCutShort = (box: Element | null): boolean =>
      box !== null &&
      box !== document.body &&
      (getComputedStyle(box).textOverflow === 'ellipsis' ||
        box.clientWidth === 1 ||
        isCutShort(box.parentElement));
    return [root, ...document.body.querySelectorAll('*')]
      .filter((box) => {
        const { left, right, width } = box.getBoundingClientRect();
        const scrolls = box === root || getComputedStyle(box).overflowX === 'auto';
        if (scrolls && box.scrollWidth > box.clientWidth) return true;
        const spills =
          box.scrollWidth > box.clientWidth + 10 &&
          box.clientWidth > 1 &&
          !box.matches('input, select, textarea');
        return (spills || (width > 1 && (left < -1 || right > root.clientWidth + 1))) && !isCutShort(box);
      })
      .map((box) => box.outerHTML.slice(0, 160));
  });
}

async function expectToFit(page: Page, what: string) {
  expect.soft(await overflowing(page), what).toEqual([]);
}

/** Presses one button of each look, and measures whatever that shows. */
async function pressEachButton(page: Page, path: string) {
  const pressed = new Set<string>();
  for (;;) {
    const buttons = page.locator('main button:enabled:visible');
    const looks = await buttons.evaluateAll((all) =>
      all.map((one) =>
        [
          one.className,
          one.getAttribute('style'),
          one.querySelector('svg')?.innerHTML,
          one.textContent.slice(0, 12),
        ].join(),
      ),
    );
    const index = looks.findIndex((look) => !pressed.has(look));
    if (index < 0) return;
    pressed.add(looks[index]!);
    const name = await buttons.nth(index).evaluate((one) => one.ariaLabel ?? one.textContent);
    if (/^(Français|English)|Logout|Log out|déconnecter/i.test(name)) continue;
    await buttons.nth(index).dispatchEvent('click');
    await page.waitForTimeout(250);
    await expectToFit(page, `${path}, ${name}`);
    if (!page.url().endsWith(path)) await page.goto(path, { waitUntil: 'networkidle' });
  }
}

for (const language of ['fr', 'en'] as const) {
  for (const [reader, paths] of Object.entries(SCREENS)) {
    test(
      `at 320 px, long texts fit each screen of ${reader}, in ${language}`,
      slowIf(language === 'en' || reader !== 'camille'),
      async ({ site, visit, allowErrors }) => {
        test.slow();
        allowErrors(/^Error creating conversation/);
        const as =
          reader === 'guest'
            ? undefined
            : await (reader === 'newcomer'
                ? createMember(site, { verified: false })
                : demoLogin(site, reader));
        const page = await visit('/about', { as, language, width: 320, reducedMotion: 'reduce' });
        await lengthenTexts(page);
        await page.reload({ waitUntil: 'networkidle' });
        await page.getByRole('button', { name: 'Menu' }).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectToFit(page, 'the menu');
        for (const path of paths.split(/\s+/)) {
          await page.goto(path, { waitUntil: 'networkidle' });
          await expectToFit(page, path);
          await pressEachButton(page, path);
        }
        await page.unrouteAll({ behavior: 'ignoreErrors' });
      },
    );
  }
}
