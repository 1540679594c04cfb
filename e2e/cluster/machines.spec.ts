import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  replacing,
  runBouture,
  saveBuild,
  startTestServer,
  variantOf,
} from '@bouture/platform/testing/server';
import { freePort, lineTo, scratchDatabase, startNginx } from '@bouture/platform/testing/services';
import { test as base, expect } from '@playwright/test';
import { BREAKAGES } from '../platform/breakages';
import { headerLink } from '../support/locators';
import { ON_STACK } from '../support/site-kind';

/** Two APIs, two edges and a machine that only deploys, in five folders. They share PostgreSQL and S3 alone. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async machines({}, use) {
    const folders = await Promise.all(Array.from({ length: 5 }, () => mkdtemp(join(tmpdir(), 'bouture-'))));
    await cp(process.env.E2E_DEPLOYED, folders[0], { recursive: true, verbatimSymlinks: true });
    const database = await scratchDatabase(`template ${process.env.E2E_TEMPLATE_DATABASE}`);
    const bucket = JSON.parse(process.env.E2E_BUCKET);
    const lines = [await lineTo(database.url), await lineTo(bucket.S3_ENDPOINT)];
    const env = { ...bucket, DATABASE_URL: lines[0].url, S3_ENDPOINT: lines[1].url, TRUST_PROXY: 'true' };
    const ports = [await freePort(), await freePort()];
    const API_UPSTREAM = ports.map((port) => `127.0.0.1:${port}`).join();
    const args = ['start', '--demo', '--api-only'];
    const apis = await Promise.all(
      ports.map((port, index) =>
        startTestServer(folders[index], { args, env: { ...env, PORT: String(port) } }),
      ),
    );
    const edges = await Promise.all([2, 3].map((index) => startNginx(folders[index], { API_UPSTREAM })));
    await use({ apis, edges, lines, folders, env });
    await Promise.all([...apis, ...edges].map(({ stop }) => stop()));
    for (const line of lines) line.close();
    await database.drop();
    for (const folder of folders) await rm(folder, { recursive: true });
  },
});

test.skip(!ON_STACK, 'It needs nginx, PostgreSQL and S3: run `npm run test:stack`.');

const PAGES = { Articles: 'Articles', Announcements: 'Announcements', Events: 'Events' };

test('visitors browse on two edges through deploys, a withdrawal, a kill of one of each, and an outage', async ({
  machines: { apis, edges, lines, folders, env },
  browser,
}) => {
  test.setTimeout(300_000);
  let serving = { apis, edges };
  const registryOf = async (url) => (await (await fetch(`${url}/registry.json`)).json()).apps;
  /** Each API is asked by itself, since an edge would pick one. */
  const expectEverywhere = (app, expected) =>
    expect(async () => {
      for (const url of [
        ...serving.apis.map((api) => `${api.url}/_edge`),
        ...serving.edges.map((edge) => edge.url),
      ]) {
        const { version, candidate } = (await registryOf(url))[app];
        expect({ version, candidate: candidate?.version }).toEqual(expected);
      }
    }).toPass();
  async function bouture(machine, ...args) {
    const { code, output } = await runBouture(args, { ...env, DATA_DIR: folders[machine] });
    expect(code, output).toBe(0);
  }
  const first = await registryOf(`${apis[0].url}/_edge`);
  async function deploy(machine, app, edit, ...flags) {
    const source = join(process.env.E2E_DEPLOYED, 'site/releases', app, first[app].version);
    const build = await variantOf(source, replacing(...edit));
    await bouture(machine, 'deploy', app, '--from', await saveBuild(build, folders[4]), ...flags);
    return build.manifest.version;
  }
  async function open(url, path) {
    const page = await browser.newPage();
    await page.addInitScript(() => (localStorage.language = 'en'));
    await page.goto(url + path);
    return page;
  }
  await expectEverywhere('shell', { version: first.shell.version });

  // Each page comes from one edge, and its files from the other.
  let isBrowsing = true;
  let shown = 0;
  const refused = [];
  const page = await open(edges[1].url, '/registry.json');
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  async function browse() {
    for (; isBrowsing; shown++) {
      const [link, title] = Object.entries(PAGES)[shown % 3];
      await page.goto(`${edges[1].url}/contact`);
      await headerLink(page, link).click();
      await expect(page.locator('h1')).toHaveText(title);
      const [pages, files] = shown % 2 ? serving.edges : serving.edges.toReversed();
      const html = await (await fetch(pages.url)).text();
      const { apps } = JSON.parse(/id="registry">(.*?)<\/script>/s.exec(html)[1]);
      for (const [app, { version, entry }] of Object.entries(apps))
        expect((await fetch(`${(files ?? pages).url}/releases/${app}/${version}/${entry}`)).status).toBe(200);
    }
  }
  const nextPage = (target = shown + 2) =>
    expect.poll(() => shown, { timeout: 60_000 }).toBeGreaterThanOrEqual(target);

  async function operate() {
    const [shell, content] = await Promise.all([
      deploy(4, 'shell', ['Skip to content', 'Skip on']),
      deploy(1, 'mf-content', ['Read more', 'Read on']),
    ]);
    await expectEverywhere('shell', { version: shell });
    await expectEverywhere('mf-content', { version: content });
    await nextPage();

    const canary = await deploy(0, 'mf-content', BREAKAGES['throws on render'].edit, '--canary', '100');
    await expectEverywhere('mf-content', { version: content, candidate: canary });
    for (let visitor = 0; (await registryOf(edges[0].url))['mf-content'].candidate; visitor++) {
      const spared = await open(edges[visitor % 2].url, '/about');
      await expect(spared.getByRole('main').getByRole('heading', { level: 1 })).toContainText('About');
      await spared.close();
    }
    await expectEverywhere('mf-content', { version: content });

    serving = { apis: [apis[1]], edges: [edges[1]] };
    await nextPage();
    await Promise.all([apis[0].stop('SIGKILL'), edges[0].stop()]);
    await bouture(4, 'rollback', 'shell');
    await expectEverywhere('shell', { version: first.shell.version });
    await nextPage();
  }

  await Promise.all([operate().finally(() => (isBrowsing = false)), browse()]);
  expect(refused).toEqual([]);

  for (const line of lines) line.set('cut');
  const stranded = await open(edges[1].url, '/about');
  await expect(stranded.getByRole('main').getByRole('heading', { level: 1 })).toContainText('About');
  await Promise.all([page.close(), stranded.close()]);
});
