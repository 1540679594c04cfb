import { randomBytes } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runBouture, startTestServer } from '@bouture/platform/testing/server';
import { tryAgainButton } from '../support/locators';
import { SLOW } from '../support/tags';
import { alter } from './alter';
import { expect, goTo, heading, markDocument, test } from './fixtures';
import { buildStockRemote, SHARED, writeTree } from './stock-remote';

const FAILED_LOAD = /integrity|could not provide|React Router|chunk .* failed/i;
const menu = (name) => [{ to: `/${name}`, order: 95, label: { fr: name, en: name } }];
let scratch;

test.beforeAll(async () => (scratch = await mkdtemp(join(tmpdir(), 'bouture-stock-'))));
test.afterAll(() => rm(scratch, { recursive: true }));

async function deploy(team, name, options = {}) {
  const dist = await buildStockRemote(scratch, name, {
    ...options,
    config: { menu: menu(name), ...options.config },
  });
  await team.bouture(['deploy', `mf-${name}`, '--from', dist]);
}

/** The page has its styles and its picture, its hooks work, and so does its lazy part. */
async function expectWorking(page, name) {
  const title = page.locator(`.${name} h1`);
  await expect(title).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.getByAltText('Leaf')).toHaveJSProperty('naturalWidth', 12);
  const source = await page.getByAltText('Leaf').evaluate((image) => image.src);
  await expect(title).toHaveCSS('background-image', `url("${source}")`);
  await page.getByRole('button', { name: 'Sow' }).click();
  await expect(page.getByText(`Tips for ${name}`)).toHaveCSS('color', 'rgb(4, 5, 6)');
}

test('a team deploys an Rspack build with one small file, and its page runs in both languages', async ({
  team,
  visit,
}) => {
  await deploy(team, 'seeds', {
    config: { messages: { fr: './fr.json', en: { title: '{count, plural, one {# seed} other {# seeds}}' } } },
    files: {
      'fr.json': '\uFEFF{ "title": "{count} graine" }',
      'dist/@mf-types.zip': 'types',
      'dist/notes.txt': 'private',
    },
  });
  const page = await visit('/seeds');
  await expectWorking(page, 'seeds');
  await expect(heading(page, '1 seed')).toBeVisible();
  await expect(heading(await visit('/seeds', { language: 'fr' }), '0 graine')).toBeVisible();

  const published = await readdir(await team.fileOf('mf-seeds', ''));
  expect(published).toContain('mf-manifest.json');
  expect(published.filter((name) => /map|stats|types|notes|^main.*css/.test(name))).toEqual([]);
});

test(
  'stock remotes of one name, built for other addresses, disturb neither each other nor the site',
  { tag: SLOW },
  async ({ team, visit }) => {
    const later = { ...SHARED, react: { version: '19.99.0', requiredVersion: '^19.0.0' } };
    await deploy(team, 'seeds', { output: { publicPath: '/seeds/' }, federation: { shared: later } });
    await deploy(team, 'bulbs', { federation: { filename: 'static/js/remoteEntry.js' } });
    await deploy(team, 'roots', { bundler: 'webpack', output: { publicPath: '/' } });
    await deploy(team, 'pots', { federation: { name: 'fetch', library: { type: 'window', name: 'fetch' } } });

    const page = await visit('/404');
    for (const name of ['seeds', 'bulbs', 'roots', 'pots']) {
      await goTo(page, name);
      await expectWorking(page, name);
    }
    const shared = await page.evaluate(() =>
      window.__FEDERATION__.__INSTANCES__.map(({ shareScopeMap }) =>
        Object.keys(shareScopeMap.default.react),
      ),
    );
    expect(shared).toEqual([[expect.not.stringContaining('19.99')]]);
    expect(await page.evaluate(async () => [typeof window.app, (await fetch('/registry.json')).ok])).toEqual([
      'undefined',
      true,
    ]);
  },
);

for (const [extension, addition] of Object.entries({
  js: 'window.altered = true;',
  css: 'header { display: none }',
})) {
  test(`a stock remote’s altered .${extension} file never applies, even a lazy one, and Try Again recovers`, async ({
    team,
    visit,
    allowErrors,
  }) => {
    allowErrors(FAILED_LOAD);
    await deploy(team, 'seeds');
    const folder = await team.fileOf('mf-seeds', '');
    const holding = async (text) => {
      for (const name of await readdir(folder))
        if (name.endsWith(extension) && (await readFile(join(folder, name), 'utf8')).includes(text))
          return join(folder, name);
    };
    const mend = await alter(await holding(extension === 'js' ? 'Sow' : '.seeds h1'), addition);
    await alter(await holding('seeds-tips'), addition);

    const page = await visit('/seeds');
    await expect(tryAgainButton(page)).toBeVisible();
    await expect(page.getByRole('banner')).toBeVisible();
    const isSameDocument = await markDocument(page);
    await mend();
    await tryAgainButton(page).click();
    await expect(heading(page, 'Stock seeds')).toHaveCSS('color', 'rgb(1, 2, 3)');
    expect(await isSameDocument()).toBe(true);

    const refused = page.waitForEvent('console', (message) => /integrity/.test(message.text()));
    await page.getByRole('button', { name: 'Sow' }).click();
    await refused;
    await expect(heading(page, 'Stock seeds')).toBeHidden();
    await expect(page.getByRole('banner')).toBeVisible();
    expect(await page.evaluate(() => 'altered' in window)).toBe(false);
  });
}

test('a stock remote that uses a message of the kit has it, though it brings none', async ({
  team,
  visit,
}) => {
  const page =
    "import { useIntl } from 'react-intl'; export default () => useIntl().formatMessage({ id: 'ui.retry' });";
  await deploy(team, 'seeds', { files: { 'src/page.js': page } });
  await expect((await visit('/seeds', { language: 'fr' })).getByRole('main')).toHaveText('Réessayer');
});

test('QA opens a stock build standalone', async ({ site, visit }) => {
  const args = ['standalone', 'mf-seeds', '--from', await buildStockRemote(scratch, 'seeds')];
  const frame = await startTestServer(scratch, { args, env: { API_URL: site.url } });
  try {
    await expectWorking(await visit(`${frame.url}/seeds`), 'seeds');
  } finally {
    await frame.stop();
  }
});

const sharing = (shared) => ({ federation: { shared: { ...SHARED, ...shared } } });
const without = (module) => ({
  federation: { shared: Object.fromEntries(Object.entries(SHARED).filter(([name]) => name !== module)) },
});

const unknownHook = {
  'src/tips.js': "import { useWeather } from '@bouture/shared/runtime'; export default () => useWeather();",
};

const REFUSED = {
  'calls a hook that the shell lacks': [
    { files: unknownHook },
    /imports useWeather from .*runtime, which shell/,
  ],
  'comes from webpack and calls such a hook': [
    { files: unknownHook, bundler: 'webpack' },
    /imports useWeather from/,
  ],
  'is an ES module': [
    { federation: { library: { type: 'module' } }, output: { module: true } },
    /leave out "library"/,
  ],
  'bundles React': [without('react'), /second copy of react: add "react"/],
  'bundles react-intl': [without('react-intl'), /second copy of react-intl/],
  'needs React 18': [sharing({ react: { requiredVersion: '^18.2.0' } }), /needs react \^18\.2\.0, but shell/],
  'needs a library that no shell shares': [
    { ...sharing({ vue: { import: false } }), files: { 'src/tips.js': "export { default } from 'vue';" } },
    /needs vue, which shell \w+ does not share/,
  ],
  'is too heavy': [
    { files: { 'src/page.js': `export default () => '${randomBytes(50_000).toString('base64')}';` } },
    /first load of \.\/Page weighs \d+ KB, and may weigh 75 KB/,
  ],
  'has a global rule': [
    { files: { 'src/tips.css': 'header { display: none }' } },
    /whole site with "header"/,
  ],
  'is a development build': [{ settings: { mode: 'development', devtool: 'eval' } }, /through eval/],
  'loads another remote': [
    {
      federation: { remotes: { other: 'other@/other.js' } },
      files: { 'src/tips.js': "export { default } from 'other/Tips';" },
    },
    /loads other remotes \(other\)/,
  ],
  'lacks its runtime': [{ federation: { experiments: { externalRuntime: true } } }, /"externalRuntime"/],
  'claims a reserved route': [{ config: { routes: [{ path: '/api/seeds', page: './Page' }] } }, /reserved/],
  'names a page that it does not expose': [
    { config: { routes: [{ path: '/seeds', page: './src/page' }] } },
    /names \.\/src\/page, which the build does not expose: it exposes \.\/Page/,
  ],
  'translates an argument': [
    { config: { messages: { fr: { hello: 'Bonjour {nom}' }, en: { hello: 'Hello {name}' } } } },
    /"hello".* has \{nom\} in fr\.json, but \{name\} in en\.json/,
  ],
};

for (const [fault, [options, reason]] of Object.entries(REFUSED)) {
  test(`a team whose stock build ${fault} is told so`, { tag: SLOW }, async ({ site }) => {
    const dist = await buildStockRemote(scratch, 'seeds', options);
    const answer = await runBouture(['check', 'mf-seeds', '--from', dist], site.settings);
    expect(answer).toEqual({ code: 1, output: expect.stringMatching(reason) });
  });
}

test('a team is told what to write beside its stock build, and what is wrong with it', async ({ site }) => {
  const dist = await buildStockRemote(scratch, 'seeds');
  const check = async (text) => {
    if (text) await writeTree(dist, { 'remote.config.json': text });
    return (await runBouture(['check', 'mf-seeds', '--from', dist], site.settings)).output;
  };
  await rm(join(dist, '../remote.config.json'));
  expect(await check()).toMatch(/in remote\.config\.json.*it exposes \.\/Page/);
  expect(await check('{ "routes": [], }')).toMatch(/no comment or trailing comma/);
  expect(await check('{ "route": [] }')).toMatch(/Unrecognized key: "route"/);
  const config = '\uFEFF{ "routes": [{ "path": "/seeds", "page": "./Page" }] }';
  expect(await check(Buffer.from(config, 'utf16le'))).toMatch(/must be JSON in UTF-8/);
  expect(await check(config)).toMatch(/passes every check/);
});
