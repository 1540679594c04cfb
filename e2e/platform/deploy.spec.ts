import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CHECKOUT, runBouture, tempCheckout } from '@bouture/platform/testing/server';
import { createMember, postPlant } from '../support/fixtures';
import { expect, goTo, heading, markDocument, test } from './fixtures';
import { plantLinks } from '../support/locators';
import { NOT_ON_STACK } from '../support/tags';

async function edit(file, text, replacement) {
  const source = await readFile(file, 'utf8');
  expect(source).toContain(text);
  await writeFile(file, source.replace(text, replacement));
}

test('the chat team ships a change alone: one reload shows it, and a tab opened before keeps working', async ({
  site,
  team,
  visit,
}) => {
  const as = await createMember(site);
  const oldTab = await visit('/about', { as });
  const reloaded = await visit('/conversations', { as });
  await expect(oldTab.getByRole('banner')).toBeVisible();
  await expect(reloaded.getByText('No conversations yet')).toBeVisible();
  const before = await team.apps();

  const { root, remove } = await tempCheckout(['mf-chat']);
  await edit(join(root, 'mf-chat/src/messages/en.json'), 'No conversations yet', 'Nobody has written yet');
  const output = await team.bouture(['deploy', 'mf-chat'], root);
  expect(output).toMatch(/^Building mf-chat…\nmf-chat \w+ is live\n$/);
  expect(await team.bouture(['deploy', 'mf-chat'], root)).toMatch(/^mf-chat \w+ is already live\n$/);
  await remove();
  expect({ ...(await team.apps()), 'mf-chat': null }).toEqual({ ...before, 'mf-chat': null });

  await reloaded.reload();
  await expect(reloaded.getByText('Nobody has written yet')).toBeVisible();

  // The old tab has not loaded this page's chunk yet.
  const isSameDocument = await markDocument(oldTab);
  await goTo(oldTab, 'Conversations');
  await expect(oldTab.getByText('No conversations yet')).toBeVisible();
  expect(await isSameDocument()).toBe(true);

  await team.bouture(['rollback', 'mf-chat']);
  await reloaded.reload();
  await expect(reloaded.getByText('No conversations yet')).toBeVisible();
});

test('the shell ships from CI the same way, and runs the remotes that were live before it', async ({
  site,
  team,
  visit,
}) => {
  const page = await visit('/announcements');
  await expect(page.getByRole('link', { name: 'Join us' })).toBeVisible();
  const { folder } = await team.variant('shell', 'Join us', 'Come in');
  const DEPLOY_TOKEN = (await team.bouture(['token', 'shell'])).trim();
  const shipped = await runBouture(['deploy', 'shell', '--from', folder, '--to', site.url], { DEPLOY_TOKEN });
  expect(shipped).toEqual({ code: 0, output: expect.stringMatching(/^shell \w+ is live/) });
  await page.reload();
  await expect(page.getByRole('link', { name: 'Come in' })).toBeVisible();
  await expect(plantLinks(page)).toHaveCount(15);
});

test('a canary reaches its share of browsers, until it is withdrawn or promoted', async ({ team, visit }) => {
  const { folder } = await team.variant('mf-catalogue', 'Announcements', 'Offers');
  const canary = ['deploy', 'mf-catalogue', '--from', folder, '--canary', '10'];
  await team.bouture(canary);
  const [inside, outside] = [await visit('/404'), await visit('/404')];
  await inside.addInitScript(() => localStorage.setItem('canary:mf-catalogue', '9'));
  await outside.addInitScript(() => localStorage.setItem('canary:mf-catalogue', '10'));
  const expectTitles = async (...titles) => {
    for (const [index, page] of [inside, outside].entries()) {
      await page.goto('/announcements');
      await expect(heading(page, titles[index])).toBeVisible();
    }
  };

  await expectTitles('Offers', 'Announcements');
  await team.bouture(['rollback', 'mf-catalogue']);
  await expectTitles('Announcements', 'Announcements');
  await team.bouture(canary);
  await team.bouture(['promote', 'mf-catalogue']);
  await expectTitles('Offers', 'Offers');
});

test(
  'a fifth remote, written from the guide alone, adds its route, its link and its filler with no new shell',
  { tag: NOT_ON_STACK },
  async ({ site, team, visit }) => {
    const guide = await readFile(join(CHECKOUT, 'docs/feature-teams.md'), 'utf8');
    const { root, remove } = await tempCheckout([]);
    await team.bouture(['create', 'seeds'], root);
    const source = (path) => join(root, 'mf-seeds', path);
    for (const [, isAdded, path, code] of guide.matchAll(/^(Add to )?`(\S+)`\n\n```\w+\n(.*?)^```/gms)) {
      const added = isAdded && { ...JSON.parse(await readFile(source(path), 'utf8')), ...JSON.parse(code) };
      await writeFile(source(path), added ? JSON.stringify(added) : code);
    }
    const { shell } = await team.apps();
    await team.bouture(['deploy'], source(''));
    expect((await team.apps()).shell).toEqual(shell);

    const { title } = await postPlant(site, await createMember(site));
    const page = await visit('/about');
    await page.getByRole('contentinfo').getByRole('link', { name: 'Seedlings' }).click();
    await expect(heading(page, 'Seeds')).toBeVisible();
    await page.getByRole('main').getByRole('link', { name: title }).click();
    await page.getByRole('button', { name: `Wish for ${title}` }).click();
    await page.reload();
    await expect(page.getByRole('button', { name: `Forget ${title}` })).toBeVisible();

    await test.step('its mistakes are read from its real build, and refused', async () => {
      await edit(source('src/messages/fr.json'), '"plants.none"', '"plants.nothing"');
      await writeFile(
        source('package.json'),
        '{ "type": "module", "dependencies": { "react-intl": "^13.0.0" } }',
      );
      await edit(
        join(root, 'shared/src/runtime/index.ts'),
        'export { Slot }',
        'export { Slot, Slot as Widget }',
      );
      await edit(
        source('src/wish-button.tsx'),
        'const wishes',
        "export { Widget } from '@bouture/shared/runtime';\nconst wishes",
      );
      const { code, output } = await runBouture(['check', 'mf-seeds'], site.settings, root);
      expect(code).toBe(1);
      for (const cause of [
        '"plants.none" in fr.json',
        'needs react-intl ^13.0.0',
        'imports Widget from @bouture/shared/runtime',
      ]) {
        expect(output).toContain(cause);
      }
    });
    await remove();

    await team.bouture(['remove', 'mf-seeds']);
    await page.goto('/seeds');
    await expect(heading(page, 'Page not found')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Seedlings' })).toHaveCount(0);
  },
);
