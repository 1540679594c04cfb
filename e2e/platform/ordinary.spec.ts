// One small remote of our own kind, with the imports that any web project has.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { runBouture, tempCheckout } from '@bouture/platform/testing/server';
import { tryAgainButton } from '../support/locators';
import { alter } from './alter';
import { expect, heading, markDocument, test } from './fixtures';
import { compile, picture, writeTree } from './stock-remote';

const PICTURES = {
  'a.png': 'png',
  'Été à Paris.JPG': 'jpeg',
  'c.jpeg': 'jpeg',
  '葉.webp': 'webp',
  'e.avif': 'avif',
  'f.gif': 'gif',
};
const NAMES = Object.keys(PICTURES);
const HIDING = 'header, footer { display: none }';

const PAGE = `
  import { useState } from 'react';
  import { word } from '~/word';
  import styles from './page.module.css';
  import './page.css';
  ${NAMES.map((name, index) => `import picture${index} from './${name}';`).join('')}
  export default function Page() {
    const [count, setCount] = useState(0);
    return <div className="seeds">
      <h1 className={styles.title}>{word} {SEASON}</h1>
      <button onClick={() => setCount(count + 1)}>Sown: {count}</button>
      ${NAMES.map((_, index) => `<img alt="" fetchPriority="high" src={picture${index}} />`).join('')}
    </div>;
  }`;

const EXTENSION = `
  import webpack, { type Configuration } from 'webpack';
  export default (config: Configuration): Configuration => ({
    ...config,
    resolve: { ...config.resolve, alias: { ...config.resolve?.alias, '~': config.context + '/src' } },
    plugins: [...(config.plugins ?? []), new webpack.DefinePlugin({ SEASON: '"of spring"' })],
  });`;

const FOREIGN_HOST = `
  import { init, loadRemote } from '@module-federation/enhanced/runtime';
  import * as React from 'react';
  import * as jsx from 'react/jsx-runtime';
  import { createRoot } from 'react-dom/client';
  const share = (module) => ({ version: React.version, lib: () => module });
  init({
    name: 'foreign',
    remotes: [{ name: 'seeds', entry: new URLSearchParams(location.search).get('entry') }],
    shared: { react: share(React), 'react/jsx-runtime': share(jsx) },
  });
  loadRemote('seeds/src/page').then((page) => createRoot(document.querySelector('main')).render(React.createElement(page.default)));`;

let checkout;
let dist;

test.beforeAll(async () => {
  checkout = await tempCheckout([], { built: false });
  const folder = join(checkout.root, 'mf-seeds');
  for (const [name, format] of Object.entries(PICTURES))
    await writeTree(folder, { [`src/${name}`]: await picture(format) });
  await writeTree(folder, {
    'remote.config.ts':
      "export default { routes: [{ path: '/seeds', page: './src/page', prerender: true }] };",
    'webpack.config.ts': EXTENSION,
    'src/page.tsx': PAGE,
    'src/word.ts': "export const word = 'Seeds';",
    'src/page.module.css': '.title { color: rgb(1, 2, 3) }',
    'src/page.css': '.seeds { background: url("./Été à Paris.JPG") }',
    'src/messages/fr.json': '{}',
    'src/messages/en.json': '{}',
  });
  const { code, output } = await runBouture(['build', 'mf-seeds'], {}, checkout.root);
  expect(code, output).toBe(0);
  dist = join(folder, 'dist');
});
test.afterAll(() => checkout.remove());
test.beforeEach(({ team }) => team.bouture(['deploy', 'mf-seeds', '--from', dist]));

async function expectWorking(page) {
  await expect(heading(page, 'Seeds of spring')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await page.getByRole('button', { name: 'Sown: 0' }).click();
  await expect(page.getByRole('button', { name: 'Sown: 1' })).toBeVisible();
  for (const index of NAMES.keys())
    await expect(page.locator('.seeds img').nth(index)).toHaveJSProperty('naturalWidth', 12);
}

const styleSheetOf = async (team, app) =>
  team.fileOf(
    app,
    Object.keys((await team.apps())[app].scripts).find((name) => /^(?!frame).*\.css$/.test(name)),
  );

test('a page shows its pictures, whatever their format and name, with its own styles and settings', async ({
  visit,
}) => {
  const page = await visit('/seeds');
  await expectWorking(page);
  const sources = await page.locator('.seeds img').evaluateAll((images) => images.map(({ src }) => src));
  const types = await Promise.all(sources.map(async (url) => (await fetch(url)).headers.get('content-type')));
  expect(types).toEqual(Object.values(PICTURES).map((format) => `image/${format}`));
  await expect(page.locator('.seeds')).toHaveCSS('background-image', `url("${sources[1]}")`);
});

test('a first paint has the same pictures and styles as its page', async ({ visit }) => {
  const page = await visit('/404');
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function () {
      return attachShadow.call(this, { mode: 'open' });
    };
  });
  await page.route('**/releases/shell/*/main.*.js', () => undefined);
  await page.goto('/seeds', { waitUntil: 'commit' });
  await expect(heading(page, 'Seeds of spring')).toHaveCSS('color', 'rgb(1, 2, 3)');
  const photo = page.locator('.seeds img').nth(1);
  await expect(photo).toHaveJSProperty('naturalWidth', 12);
  await expect(page.locator('.seeds')).toHaveCSS(
    'background-image',
    `url("${await photo.evaluate(({ src }) => src)}")`,
  );
});

test('a remote’s altered style sheet fails that remote alone, and Try Again recovers', async ({
  team,
  visit,
  allowErrors,
}) => {
  allowErrors(/integrity|could not provide|React Router/);
  const mend = await alter(await styleSheetOf(team, 'mf-seeds'), HIDING);
  const page = await visit('/seeds');
  await expect(tryAgainButton(page)).toBeVisible();
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toBeVisible();

  const isSameDocument = await markDocument(page);
  await mend();
  await tryAgainButton(page).click();
  await expectWorking(page);
  expect(await isSameDocument()).toBe(true);
});

test('the shell’s altered style sheet does not apply', async ({ team, visit, allowErrors }) => {
  allowErrors(/integrity/);
  await alter(await styleSheetOf(team, 'shell'), HIDING);
  const page = await visit('/seeds');
  await expectWorking(page);
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(page.locator('#outdated-browser')).toBeHidden();
});

test('a host on another origin loads a release with the stock runtime’s loadRemote', async ({
  site,
  team,
  visit,
}) => {
  await writeTree(checkout.root, { 'foreign/src/index.js': FOREIGN_HOST });
  const context = join(checkout.root, 'foreign');
  await compile({ mode: 'production', context, output: { path: context } });
  const script = await readFile(join(context, 'main.js'));
  const foreign = createServer(({ url }, response) =>
    response.end(
      url === '/main.js'
        ? script
        : '<!doctype html><meta charset="utf-8"><main></main><script src="/main.js"></script>',
    ),
  );
  await once(foreign.listen(0, '127.0.0.1'), 'listening');
  try {
    const release = `${site.url}/releases/mf-seeds/${(await team.apps())['mf-seeds'].version}`;
    await expectWorking(
      await visit(`http://127.0.0.1:${foreign.address().port}/?entry=${release}/mf-manifest.json`),
    );
    expect((await fetch(`${release}/release.json`)).headers.has('access-control-allow-origin')).toBe(false);
  } finally {
    foreign.close();
  }
});
