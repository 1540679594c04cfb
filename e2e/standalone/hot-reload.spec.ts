import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tempCheckout, throwawayData } from '@bouture/platform/testing/server';
import { photo } from '../support/fixtures';
import { edit, expect, heading, markDocument, test } from './fixtures';
import { plantLinks } from '../support/locators';
import { SLOW } from '../support/tags';

let checkout;

test.describe.configure({ timeout: 300_000 });
test.afterEach(() => checkout.remove());

/** Opens a page, and waits until it would hear of a change. */
async function openHot(server, visit) {
  await expect.poll(server.output, { timeout: 200_000 }).toContain('Compiled.');
  const page = await visit(`${server.url}/registry.json`);
  await Promise.all([page.waitForResponse('**/__hot'), page.goto('/')]);
  return page;
}

test(
  'on a fresh clone, a developer runs chat alone on throwaway data, and an edit keeps the page’s state',
  { tag: SLOW },
  async ({ serve, visit }) => {
    checkout = await tempCheckout(['mf-chat'], { built: false });
    const folder = join(checkout.root, 'mf-chat');
    const [TMPDIR, realData] = ['tmp', 'data'].map((name) => join(checkout.root, name));
    for (const empty of [TMPDIR, realData]) await mkdir(empty);
    const { start } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')).scripts;
    const server = await serve(realData, {
      args: start.split('bouture ')[1].split(' '),
      cwd: folder,
      env: { TMPDIR, DATABASE_URL: 'not for a demo', PUBLIC_URL: 'nor this' },
    });

    const page = await openHot(server, visit);
    await page.getByRole('button', { name: /^Member/ }).click();
    await page.locator('main a[href*="?id="]').first().click();
    const field = page.getByRole('textbox', { name: 'Your message' });
    await field.fill('Half a thought');
    // Unlike the text, a chosen picture is stored nowhere but in the components' state.
    await page.locator('input[type=file]').setInputFiles(await photo('leaf.jpg'));
    const picture = page.getByRole('button', { name: 'Remove leaf.jpg' });
    await expect(picture).toBeVisible();
    const isSameDocument = await markDocument(page);
    await edit(join(folder, 'src/composer/composer.tsx'), 'enterKeyHint="send"', 'enterKeyHint="go"');
    await expect(field).toHaveAttribute('enterkeyhint', 'go', { timeout: 60_000 });
    await expect(field).toHaveValue('Half a thought');
    await expect(picture).toBeVisible();
    expect(await isSameDocument()).toBe(true);

    await edit(join(folder, 'src/messages/en.json'), 'Your message', 'Your words');
    await expect(page.getByRole('textbox', { name: 'Your words' })).toBeVisible({ timeout: 60_000 });

    await page.close();
    const scratch = async () => (await readdir(TMPDIR)).filter((name) => name.startsWith('bouture'));
    expect(await scratch()).toHaveLength(1);
    await server.stop('SIGINT');
    expect([await scratch(), await readdir(realData)]).toEqual([[], []]);
  },
);

test(
  'a developer runs the whole site, and sees her edits to the shell and to a remote with no reload',
  { tag: SLOW },
  async ({ serve, visit }) => {
    checkout = await tempCheckout(['shell', 'mf-catalogue', 'mf-content', 'mf-chat', 'mf-account']);
    const { dataDir, remove } = await throwawayData();
    const server = await serve(dataDir, { args: ['dev'], cwd: checkout.root });
    const page = await openHot(server, visit);
    await expect(plantLinks(page)).toHaveCount(4);
    await page.getByRole('banner').getByRole('link', { name: 'Announcements' }).click();
    await expect(heading(page, 'Announcements')).toBeVisible();
    const isSameDocument = await markDocument(page);

    await edit(
      join(checkout.root, 'shell/src/footer.tsx'),
      '<Container>',
      '<Container><p>From the shell</p>',
    );
    await expect(page.getByText('From the shell')).toBeVisible({ timeout: 60_000 });
    await edit(
      join(checkout.root, 'mf-catalogue/src/browse/announcements-page.tsx'),
      '</BrowsePage>',
      '<p>From a remote</p></BrowsePage>',
    );
    await expect(page.getByText('From a remote')).toBeVisible({ timeout: 60_000 });
    expect(await isSameDocument()).toBe(true);

    await page.close();
    await server.stop();
    await remove();
  },
);
