import { say, startConversation } from '@bouture/platform/testing/server';
import { callApi, expect, expectFitsAndAccessible, photo, test } from '../support/fixtures';
import { input, numbered, openOnLine, send, texts, thread } from './chat-page';
import { slowIf } from '../support/tags';

for (const missed of [10, 110]) {
  test(
    `a member whose connection drops for ${missed} messages sees them all, once and in order`,
    slowIf(missed > 10),
    async ({ site, visit }) => {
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
    },
  );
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
  await send(page, 'Message 3');
  await expect(texts(page)).toHaveText(numbered(1, 3));
});

test('a picture written offline outlives its tab, and leaves by itself from another page', async ({
  site,
  visit,
  allowErrors,
}) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  const { id, owner, adopter } = await startConversation(site);
  const page = await visit(`/conversations?id=${id}`, { as: adopter, width: 360 });
  const context = page.context();
  await expect(thread(page).getByText('No messages yet')).toBeVisible();
  await context.setOffline(true);
  await page.locator('input[type=file]').setInputFiles(await photo('feuille.jpg'));
  for (const text of ['La voici', 'Elle vous plaît ?']) {
    await send(page, text);
  }
  await expect(page.getByText('You are offline')).toHaveCount(2);
  await expectFitsAndAccessible(page);
  await page.close();

  await context.setOffline(false);
  await (await context.newPage()).goto('/about');
  await expect
    .poll(() => callApi(site, owner, `GET /conversations/${id}/messages`))
    .toMatchObject([{ content: 'La voici', message_type: 'image' }, { content: 'Elle vous plaît ?' }]);
});

test('fifteen messages typed in two tabs each leave once, from one tab, in order', async ({
  site,
  visit,
}) => {
  const { id, owner, adopter } = await startConversation(site);
  const first = await visit(`/conversations?id=${id}`, { as: adopter });
  await expect(input(first)).toBeFocused();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await input(second).fill('Un brouillon');
  let sends = 0;
  first.context().on('request', (request) => (sends += Number(request.url().endsWith('/api/messages'))));

  for (const text of numbered(1, 10)) await input(first).pressSequentially(`${text}\n`);
  await expect(input(second)).toHaveValue('Un brouillon');
  await input(second).clear();
  for (const [index, text] of numbered(11, 15).entries()) {
    await input(index % 2 ? first : second).pressSequentially(`${text}\n`);
  }

  for (const tab of [first, second]) {
    await expect(tab.getByRole('list', { name: 'Waiting to be sent' })).toBeHidden();
    await expect(texts(tab)).toHaveText(numbered(1, 15));
    await expect(input(tab)).toHaveValue('');
  }
  expect(await callApi(site, owner, `GET /conversations/${id}/messages`)).toHaveLength(15);
  expect(sends).toBe(15);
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

test("a conversation is asked for before the shell's script has arrived", async ({ site, visit }) => {
  const { id, adopter } = await startConversation(site);
  const page = await visit('/404', { as: adopter });
  await expect(page.getByRole('banner')).toBeVisible();
  await page.route('**/shell/*/main.*.js', () => undefined);
  const answers = ['/user/conversations', `/conversations/${id}/messages`].map((path) =>
    page.waitForResponse((answer) => new URL(answer.url()).pathname === `/api${path}`),
  );
  await page.goto(`/conversations?id=${id}`, { waitUntil: 'commit' });
  expect((await Promise.all(answers)).map((answer) => answer.status())).toEqual([200, 200]);
});

test('a message that comes between the hover of a conversation and its click is shown', async ({
  site,
  visit,
}) => {
  const { id, owner, adopter } = await startConversation(site);
  await say(site, owner, id, 'Message 1');
  const page = await visit('/404', { as: adopter });
  await openOnLine(page, '/conversations');
  const row = page.locator(`a[href="/conversations?id=${id}"]`);
  await Promise.all([page.waitForResponse(/\/messages\??$/), row.hover()]);
  await say(site, owner, id, 'Message 2');
  await expect(row).toContainText('Message 2');
  await row.click();
  await expect(texts(page)).toHaveText(numbered(1, 2));
});
