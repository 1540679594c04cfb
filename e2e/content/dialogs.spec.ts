import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures';

const scrollY = (page: Page) => page.evaluate(() => Math.round(window.scrollY));

for (const { list, pageSize, opened } of [
  { list: '/events?sort=latest', pageSize: 10, opened: /\/events\/\d+\?sort=latest$/ },
  { list: '/articles', pageSize: 12, opened: /\/articles\/\d+$/ },
] as const) {
  test(`on ${list}, Escape, Close and Back each return a visitor to the card she opened`, async ({
    visit,
  }) => {
    const page = await visit(list);
    const cards = page.getByRole('article');
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Load more' }).click();
    const card = cards.nth(pageSize);
    const title = await card.getByRole('heading').innerText();
    const opener = card.getByRole('link');
    await opener.scrollIntoViewIfNeeded();
    await opener.focus();
    const before = { count: await cards.count(), scroll: await scrollY(page), title: await page.title() };
    expect(before.scroll).toBeGreaterThan(500);

    for (const close of [
      () => page.keyboard.press('Escape'),
      () => dialog.getByRole('button', { name: 'Close' }).click(),
      () => page.goBack(),
    ]) {
      await page.keyboard.press('Enter');
      await expect(dialog.getByRole('heading', { name: title })).toBeFocused();
      await expect(page).toHaveURL(opened);
      await expect(page).toHaveTitle(`${title} · Bouture`);
      expect(await scrollY(page)).toBe(before.scroll);

      await close();
      await expect(dialog).toBeHidden();
      await expect(page).toHaveURL(list);
      await expect(opener).toBeFocused();
      expect({ count: await cards.count(), scroll: await scrollY(page), title: await page.title() }).toEqual(
        before,
      );
    }
  });
}

test('an impatient double click on Close takes one step back, and Back then leaves the list', async ({
  visit,
}) => {
  const page = await visit('/');
  await page.getByRole('link', { name: 'All events' }).click();
  await page.getByRole('heading', { level: 2, name: 'Grande donnerie de plantes' }).click();

  await page.getByRole('button', { name: 'Close' }).evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });

  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL('/events');
  await page.goBack();
  await expect(page).toHaveURL('/');
});

test('a click on an article’s picture opens it', async ({ visit }) => {
  const page = await visit('/articles');
  await page
    .getByRole('article')
    .first()
    .click({ position: { x: 50, y: 50 } });
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a link to an event opens cold, and the page uses the calls started for it', async ({ visit }) => {
  const page = await visit('/events?q=dijon&sort=latest');
  const path = await page.getByRole('link', { name: 'Café des boutures' }).getAttribute('href');
  const cold = await visit(`${path}`);

  await expect(cold.getByRole('dialog', { name: 'Café des boutures' })).toContainText('Past event');
  await cold.keyboard.press('Escape');

  await expect(cold).toHaveURL('/events?q=dijon&sort=latest');
  await expect(cold.getByRole('article')).toHaveCount(1);
  await expect(cold.getByRole('main')).toBeFocused();
  const calls = await cold.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => name.includes('/api/events')).length,
  );
  expect(calls).toBeLessThanOrEqual(2);
});
