import {
  expect,
  expectAccessible,
  expectFitsAndAccessible,
  expectNoOverflow,
  test,
  withoutCarriedAnswers,
} from '../support/fixtures';
import { slowIf } from '../support/tags';

const MARKUP = '<img src=x onerror=alert(1)>';
const LONG = 'W'.repeat(120);

/** Each path, and what is there once it has loaded. */
const SCREENS = {
  '/': 'article time',
  '/articles/1': 'dialog img',
  '/articles': 'article',
  '/events/1': 'dialog img',
  '/events': 'article',
  '/about': 'h1',
  '/privacy-policy': 'h1',
  '/contact': 'form',
};

for (const [width, language] of [
  [360, 'fr'],
  [1280, 'en'],
] as const) {
  test(
    `every page and dialog opens cold and is accessible at ${width} px`,
    slowIf(width > 360),
    async ({ visit }) => {
      const page = await visit('/about', { width, language });
      for (const [path, loaded] of Object.entries(SCREENS)) {
        await page.goto(path);
        await expect(page.locator(loaded).first()).toBeVisible();
        await expectFitsAndAccessible(page);
      }
    },
  );

  test(
    `long words and markup stay text inside the layout at ${width} px`,
    slowIf(width > 360),
    async ({ visit }) => {
      const page = await visit('/about', { width, language });
      await withoutCarriedAnswers(page);
      // The real answers are reworded on their way, which leaves the demo as other tests expect it.
      await page.route(/\/api\/(articles|events)(\?|$)/, async (route) => {
        const items = (await (await route.fetch()).json()) as object[];
        const words = {
          title: LONG,
          location: LONG,
          organized_by: LONG,
          content: MARKUP,
          description: MARKUP,
        };
        const article_category = { id: 1, name: LONG };
        await route.fulfill({
          json: items.map((item) => ({ ...item, ...words, article_category, image: null })),
        });
      });

      for (const path of ['/', '/articles', '/events']) {
        await page.goto(path);
        const card = page
          .getByRole('article')
          .filter({ hasText: LONG, hasNot: page.locator('a[href$="/details"]') });
        await expect(card.nth(7)).toBeVisible();
        await expectNoOverflow(page);
        await card.first().click();
        const text = page.getByRole('dialog', { name: LONG }).getByText(MARKUP);
        await expect(text).toBeVisible();
        await expect(page.getByRole('dialog').locator('img')).toHaveAttribute('src', /\.svg$/);
        await expectNoOverflow(page);
      }
    },
  );
}

test('the home page is accessible when its lists cannot be loaded', async ({ visit, allowErrors }) => {
  allowErrors(/ERR_FAILED/);
  const page = await visit('/about');
  await withoutCarriedAnswers(page);
  await page.route(/\/api\/(articles|events)/, (route) => route.abort());
  await page.goto('/');

  await expect(page.getByRole('button', { name: 'Try Again' })).toHaveCount(2);
  await expectAccessible(page);
});
