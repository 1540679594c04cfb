import { expect, test } from '../support/fixtures';

test('Back returns a visitor to her sort, her loaded pages and her place in them', async ({ visit }) => {
  const page = await visit('/announcements');
  const cards = page.getByRole('article');
  await page.getByLabel('Sort by').selectOption('Alphabetical');
  await expect(page).toHaveURL(/sort=alphabetical/);
  await page.getByRole('button', { name: 'Load more' }).click();
  await expect(cards).toHaveCount(30);

  const link = cards.nth(25).getByRole('link');
  const title = await link.innerText();
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const place = await page.evaluate(() => scrollY);
  await link.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.getByRole('main')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.goBack();
  await expect(cards).toHaveCount(30);
  await expect(page.getByLabel('Sort by')).toHaveValue('alphabetical');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
});

test('a visitor who opens the list or a plant cold has its data with the page', async ({ visit }) => {
  const page = await visit('/announcements?sort=oldest&category=Succulents+%26+Cacti');
  const calls = (path: string) =>
    page.evaluate(
      (part) => performance.getEntriesByType('resource').filter(({ name }) => name.includes(part)).length,
      path,
    );
  const details = await page.getByRole('article').first().getByRole('link').getAttribute('href');
  expect(await calls('/api/announces/accepted')).toBe(0);
  await page.goto(details!);
  await expect(
    page
      .getByRole('link', { name: /See details/ })
      .or(page.getByText('No other plants'))
      .first(),
  ).toBeVisible();
  expect(await calls('/api/announces/')).toBe(0);
});

test('a plant’s link, opened in a tab that was scrolled down another page, starts at the top', async ({
  visit,
}) => {
  const page = await visit('/announcements');
  const link = page.getByRole('article').nth(14).getByRole('link');
  await link.scrollIntoViewIfNeeded();
  await page.goto((await link.getAttribute('href'))!);
  await expect(page.getByRole('heading', { name: 'About the plant' })).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('“All announcements” returns to the search, after another of the owner’s plants and a reload', async ({
  visit,
}) => {
  const search = '/announcements?sort=oldest&category=Indoor+Plants';
  const page = await visit(search);
  await page.getByRole('article').first().getByRole('link').click();
  const other = page.getByRole('link', { name: /See details/ }).first();
  const address = await other.getAttribute('href');
  await other.click();
  await expect(page).toHaveURL(address!);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'About the plant' })).toBeVisible();
  await page.getByRole('link', { name: 'All announcements' }).click();
  await expect(page).toHaveURL(search);
});
