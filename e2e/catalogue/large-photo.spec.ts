import sharp from 'sharp';
import { createMember, expect, test } from '../support/fixtures';

/** Noise compresses badly, which makes a photo heavy without making it huge. */
function heavyPhoto(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
  return sharp({ create: { width: 2000, height: 1500, channels: 3, background: '#000', noise } })
    .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

test('a member whose photo is over 5 MB is told so, has it shrunk, and posts it', async ({ site, visit }) => {
  const buffer = await heavyPhoto();
  expect(buffer.length).toBeGreaterThan(5 * 1024 * 1024);
  const page = await visit('/profile', { as: await createMember(site) });
  await page.getByRole('button', { name: 'Create Post' }).click();
  const dialog = page.getByRole('dialog');
  const fields = {
    Title: 'Pilea',
    Description: 'Un rejet.',
    City: 'Lyon',
    Country: 'France',
    'Postal code': '69004',
  };
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  await dialog.getByLabel('Category').selectOption('Indoor Plants');

  await dialog
    .getByLabel('Photos', { exact: true })
    .setInputFiles({ name: 'pilea.jpg', mimeType: 'image/jpeg', buffer });
  const refusal = dialog.getByText('One or more files exceed 5MB');
  const attached = dialog.getByRole('button', { name: 'Remove pilea.jpg' });
  await expect(refusal).toBeVisible();
  await expect(attached).toBeHidden();

  await dialog.getByRole('button', { name: 'Shrink the photo' }).click();
  await expect(attached).toBeVisible();
  await expect(refusal).toBeHidden();

  await dialog.getByRole('button', { name: 'Submit post' }).click();
  const picture = page.getByRole('article').filter({ hasText: 'Pilea' }).locator('img');
  await expect
    .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
  await expect(picture).toHaveAttribute('srcset', /[?&]w=/);
});
