import { say, startConversation } from '@bouture/platform/testing/server';
import { expect, photo, test } from '../support/fixtures';
import { input, numbered, openOnLine, texts, thread } from './chat-page';

for (const missed of [10, 110]) {
  test(`a member whose connection drops for ${missed} messages sees them all, once and in order`, async ({
    site,
    visit,
  }) => {
    const { id, owner, adopter } = await startConversation(site);
    const page = await visit('/conversations', { as: adopter });
    const line = await openOnLine(page, `/conversations?id=${id}`);
    await say(site, owner, id, 'Message 0');
    await expect(texts(page)).toHaveText(['Message 0']);

    await line.cut();
    await say(site, owner, id, ...numbered(1, missed));
    await expect(texts(page)).toHaveText(['Message 0']);
    line.mend();
    await expect(texts(page)).toHaveText(numbered(0, missed));

    await say(site, owner, id, `Message ${missed + 1}`);
    await expect(texts(page)).toHaveText(numbered(0, missed + 1));
    await expect(texts(page).last()).toBeInViewport();
    await expect(page.getByRole('link', { name: new RegExp(`Message ${missed + 1}$`) })).toBeVisible();
  });
}

test('a member who writes while her socket is down sees her message after those she missed', async ({
  site,
  visit,
}) => {
  const { id, owner, adopter } = await startConversation(site);
  const page = await visit('/conversations', { as: adopter });
  const line = await openOnLine(page, `/conversations?id=${id}`);
  await line.cut();
  await say(site, owner, id, ...numbered(1, 2));
  await input(page).fill('Message 3');
  await input(page).press('Enter');
  await expect(texts(page)).toHaveText(numbered(1, 3));
});

test('a picture whose answer is lost appears once, though it is sent again after a reload', async ({
  site,
  visit,
}) => {
  const { id, adopter } = await startConversation(site);
  const page = await visit(`/conversations?id=${id}`, { as: adopter });
  await expect(input(page)).toBeFocused();
  // The request reaches the server whole; the page alone never hears the answer.
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = async (request) => {
      const response = await fetch(request);
      if (response.url.endsWith('/api/messages')) throw new TypeError('Connection reset');
      return response;
    };
  });
  await page.locator('input[type=file]').setInputFiles(await photo('feuille.jpg'));
  await input(page).fill('La voici');
  await input(page).press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'Not sent' })).toBeVisible();

  await page.reload();
  await expect(input(page)).toHaveValue('La voici');
  await expect(page.getByText('The picture “feuille.jpg” is no longer attached')).toBeVisible();
  await page.getByRole('button', { name: 'Send again' }).click();
  await expect(input(page)).toHaveValue('');
  await page.reload();
  await expect(texts(page)).toHaveText(['La voici']);
  await expect(thread(page).getByRole('img')).toHaveJSProperty('complete', true);
  await expect(thread(page).getByRole('img')).toHaveAttribute('src', /^\/pictures\/chat\//);
});

test('a member reads older messages without losing her place, until a new one brings her down', async ({
  site,
  visit,
}) => {
  const { id, owner, adopter } = await startConversation(site);
  await say(site, owner, id, ...numbered(1, 60));
  const page = await visit(`/conversations?id=${id}`, { as: adopter });
  await expect(texts(page)).toHaveText(numbered(11, 60));
  await expect(texts(page).last()).toBeInViewport();

  const older = page.getByRole('button', { name: 'Show older messages' });
  const mark = thread(page).getByText('Message 11', { exact: true });
  await older.focus();
  await expect(mark).toBeInViewport();
  const before = await mark.boundingBox();
  await page.keyboard.press('Enter');
  await expect(texts(page)).toHaveText(numbered(1, 60));
  expect((await mark.boundingBox())?.y).toBeCloseTo(before?.y ?? NaN, 0);
  await expect(older).toBeHidden();
  await expect(thread(page)).toBeFocused();

  await say(site, owner, id, 'Message 61');
  await expect(thread(page).getByText('Message 61')).toBeInViewport();
});
