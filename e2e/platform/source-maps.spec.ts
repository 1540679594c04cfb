import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tempCheckout, writeTinyRemote } from '@bouture/platform/testing/server';
import { expect, test } from './fixtures';
import { buildStockRemote, SHARED } from './stock-remote';

// The types and the blank lines leave no trace in the script, and the class has syntax that is rewritten.
const OUR_PAGE = `interface Seed {
  name: string;
}

class Tray {
  static seeds: Seed[];
  static {
    Tray.seeds = [];
  }
}

export default function Page() {
  const first = Tray.seeds[0];
  if (!first)
    throw new RangeError('wilted');
  return <p>{first.name}</p>;
}`;

// A release renames the picture, which moves all that follows it on the minified line.
const STOCK_PAGE = `import leaf from './Feuille d’été.PNG';
export default function Page() {
  window.leaves = [leaf, window.__FEDERATION__, window.__FEDERATION__, window.__FEDERATION__];
  window.before = 1;
  window.wilted.name;
  window.after = 1;
  return null;
}`;

test('an engineer reads where a visitor’s page threw, in our build and in stock ones', async ({
  team,
  visit,
  allowErrors,
}) => {
  test.slow();
  allowErrors(/wilted|reading 'name'|React Router/);
  const { root, remove } = await tempCheckout([], { built: false });
  try {
    await writeTinyRemote(root, ["export { default } from './l’été 1';"]);
    await writeFile(join(root, 'mf-seeds/src/l’été 1.tsx'), OUR_PAGE);
    await writeFile(
      join(root, 'mf-seeds/webpack.config.ts'),
      "export default (config) => ({ ...config, devtool: 'inline-source-map' });",
    );
    await team.bouture(['deploy', 'mf-seeds'], root);
    const stock = {
      chunk: { files: { 'src/page.js': STOCK_PAGE } },
      // An eager module lies in the entry, which a release wraps.
      entry: {
        files: {
          'src/index.js': '',
          'src/page.js': "export { default } from 'soil';",
          'src/soil.js': STOCK_PAGE,
        },
        federation: {
          shared: {
            ...SHARED,
            soil: { import: './src/soil.js', eager: true, version: '1.0.0', requiredVersion: false },
          },
        },
        settings: { devtool: 'inline-source-map' },
      },
    };
    for (const [name, options] of Object.entries(stock))
      await team.bouture(['deploy', `mf-${name}`, '--from', await buildStockRemote(root, name, options)]);
  } finally {
    await remove();
  }

  for (const path of ['/seeds/0', '/chunk', '/entry']) await visit(path);

  async function places() {
    const { apps } = JSON.parse(await team.bouture(['health', '--json']));
    return Object.fromEntries(
      apps.map(({ app, releases }) => [app, releases[0].errors.map(({ place }) => place)]),
    );
  }
  await expect.poll(places, { timeout: 30_000, intervals: [2000] }).toMatchObject({
    'mf-seeds': ['src/l’été 1.tsx:15'],
    'mf-chunk': ['src/page.js:5'],
    'mf-entry': ['src/soil.js:5'],
  });
  const { entry } = (await team.apps())['mf-entry'];
  expect(await readFile(await team.fileOf('mf-entry', entry), 'utf8')).toContain('wilted');
  for (const app of ['mf-seeds', 'mf-chunk', 'mf-entry']) {
    const folder = await team.fileOf(app, '');
    for (const name of await readdir(folder))
      expect(await readFile(join(folder, name), 'utf8'), name).not.toMatch(/sourceMappingURL|"mappings"/);
  }
});
