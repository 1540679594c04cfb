import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { input, thread } from '../chat/chat-page';
import { callApi, createMember, expect, photo, postPlant, test } from '../support/fixtures';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const attached = (page: Page) => page.getByRole('button', { name: /^Remove / });

/** With a text, the clipboard is as a word processor leaves it. */
async function pastePicture(page: Page, text?: string) {
  await page.evaluate(async (words) => {
    const canvas = new OffscreenCanvas(400, 300);
    canvas.getContext('2d')!.fillRect(0, 0, 200, 200);
    const plain = words && { 'text/plain': new Blob([words], { type: 'text/plain' }) };
    await navigator.clipboard.write([
      new ClipboardItem({ 'image/png': await canvas.convertToBlob(), ...plain }),
    ]);
  }, text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** Drags a file from the disk to a corner of the window, far from any picker. */
async function dropInCorner(page: Page) {
  const path = test.info().outputPath('leaf.jpg');
  await writeFile(path, (await photo()).buffer);
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 5, y: 5, data: { items: [], files: [path], dragOperationsMask: 1 } };
  const hint = page.getByText('Drop your file anywhere to add it');
  await browser.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await browser.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  await expect(hint).toBeInViewport();
  await browser.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  await expect(hint).toBeHidden();
}

test('a member pastes text, then pastes and drops photos, into her post', async ({ site, visit }) => {
  const page = await visit('/profile', { as: await createMember(site), ...CLIPBOARD });
  await page.getByRole('button', { name: 'Create Post' }).click();
  await page.getByLabel('Description').focus();
  await pastePicture(page, 'Un rejet.');
  await expect(page.getByLabel('Description')).toHaveValue('Un rejet.');
  await expect(attached(page)).toHaveCount(0);
  await pastePicture(page);
  await expect(attached(page)).toHaveCount(1);
  await dropInCorner(page);
  await expect(attached(page)).toHaveCount(2);

  // A thumbnail that slips under the pointer is no new photo.
  await page
    .getByRole('dialog')
    .locator('img')
    .first()
    .dragTo(page.getByLabel('Photos', { exact: true }));
  await expect(attached(page)).toHaveCount(2);
  await expect(page.getByLabel('Description')).toHaveValue('Un rejet.');
});

test('a member sends a pasted picture and a dropped one in a chat', async ({ site, visit }) => {
  const [owner, adopter] = await Promise.all([createMember(site), createMember(site)]);
  const opening = { receiver_id: owner.user.id, announce_id: (await postPlant(site, owner)).id };
  const { id } = await callApi(site, adopter, 'POST /conversations', opening);
  const page = await visit(`/conversations?id=${id}`, { as: adopter, width: 360, ...CLIPBOARD });
  await input(page).focus();
  for (const give of [pastePicture, dropInCorner]) {
    await give(page);
    await expect(attached(page)).toHaveCount(1);
    await input(page).press('Enter');
    await expect(attached(page)).toHaveCount(0);
  }
  await expect(thread(page).getByRole('img', { name: 'Picture sent by you' })).toHaveCount(2);
});
