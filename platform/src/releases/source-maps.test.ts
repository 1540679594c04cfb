import { existsSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encodedMappings, presortedDecodedMap } from '@jridgewell/trace-mapping';
import Fastify from 'fastify';
import { buildsEdge } from '../dev/builds-edge';
import { releaseRoute } from '../edge/release-route';
import { siteEdge } from '../edge/site-edge';
import { rawRequest } from '../testing/raw-request';
import { CHECKOUT, runBouture } from '../testing/server';
import { useTestStore } from '../testing/test-store';
import { sourceName } from './slim-map';
import { placeFinder } from './source-maps';
import { decodeOperation, encodeOperation } from './wire';

const site = useTestStore();

/** Columns 1 to 10 come from a library, 11 to 20 from no source, and the rest from `source`. */
function mapTo(source, line) {
  const map = { version: 3, names: [], sources: ['node_modules/ky/index.js', source] };
  const mappings = [[[0, 0, 4, 0], [10], [20, 1, line - 1, 0]]];
  return JSON.stringify({ ...map, mappings: encodedMappings(presortedDecodedMap({ ...map, mappings })) });
}

function withMap(map) {
  return ({ files, maps }) => {
    files.set('page.js', Buffer.from('1'));
    maps.clear();
    if (map) maps.set('page.js', map);
  };
}

const frames = (...columns) => columns.map((column) => ['page.js', 1, column]);
const placeIn = (version, ...columns) => placeFinder(site.store, 'mf-chat', version)(frames(...columns));

async function listening(plugin, visit) {
  const server = Fastify().register(plugin);
  await visit(await server.listen({ host: '127.0.0.1', port: 0 })).finally(() => server.close());
}

test('an engineer is shown her own line first, then a library’s, then the built place', async () => {
  const version = await site.deploy('mf-chat', withMap(mapTo('src/page.tsx', 12)));
  expect(await placeIn(version, 11, 10, 21)).toBe('src/page.tsx:12');
  expect(await placeIn(version, 20, 10)).toBe('node_modules/ky/index.js:5');
  expect(await placeIn(version, 11, 20)).toBe('page.js:1:11');
  expect(await placeIn(version)).toBeNull();
});

test.each([
  ['missing', undefined],
  ['cut short', mapTo('src/page.tsx', 12).slice(0, 40)],
  ['null', 'null'],
  ['of another shape', '{"version":3,"sources":[],"mappings":[7]}'],
  ['written to disturb a terminal', mapTo('src/\u001b[2J.tsx', 12)],
])('an engineer still gets the built place when the map is %s', async (_case, map) => {
  expect(await placeIn(await site.deploy('mf-chat', withMap(map)), 21)).toBe('page.js:1:21');
});

test('an engineer’s many errors in one script cost one reading of its map', async () => {
  const version = await site.deploy('mf-chat', withMap(mapTo('src/page.tsx', 12)));
  const placeOf = placeFinder(site.store, 'mf-chat', version);
  await placeOf(frames(1));
  await rm(site.store.mapsOf('mf-chat', version), { recursive: true });
  expect(await placeOf(frames(21))).toBe('src/page.tsx:12');
});

test('a team that deploys the same scripts again gets its latest maps, and loses none by sending none', async () => {
  const version = await site.deploy('mf-chat', withMap(mapTo('src/page.tsx', 12)));
  expect(await site.deploy('mf-chat', withMap(mapTo('src/page.tsx', 15)))).toBe(version);
  await site.deploy('mf-chat', withMap());
  expect(await placeIn(version, 21)).toBe('src/page.tsx:15');
});

test('a team’s maps reach the store with --from and --to, and go with their release', async () => {
  const build = await site.build('mf-chat', 'two');
  const DEPLOY_TOKEN = await site.run({ command: 'token', app: 'mf-chat' });
  const args = ['deploy', 'mf-chat', '--preview', 'pr-1', '--from', await site.save(build)];
  await listening(releaseRoute(site.store), async (url) => {
    expect(await runBouture([...args, '--to', url], { DEPLOY_TOKEN })).toMatchObject({ code: 0 });
  });
  const { version, entry } = build.manifest;
  const folder = site.store.mapsOf('mf-chat', version);
  expect(await readFile(join(folder, `${entry}.map`), 'utf8')).toBe(build.maps.get(entry));
  expect(await readdir(folder)).toHaveLength(build.maps.size);

  await site.run({ command: 'discard-preview', apps: ['mf-chat'], name: 'pr-1' });
  expect(existsSync(folder)).toBe(false);
});

test('an upload keeps maps apart from what an older server publishes, and takes them for its scripts alone', async () => {
  const build = await site.build('mf-chat', ({ maps }) => maps.set('../escape.js', '{}'));
  const body = JSON.parse(encodeOperation({ command: 'deploy', artifacts: [build] }));
  const { maps, ...known } = body.artifacts[0];
  expect(JSON.stringify(known)).not.toMatch(/\.js\.map|"mappings/);

  const scripts = Object.keys(build.manifest.files).filter((name) => name.endsWith('.js'));
  expect(Object.keys(maps)).toContain('../escape.js');
  expect([...(await decodeOperation(body)).artifacts[0].maps.keys()]).toEqual(scripts);
  expect((await decodeOperation({ ...body, artifacts: [known] })).artifacts[0].maps.size).toBe(0);
});

test('a team’s maps may outweigh the size budget, but not their own bound', async () => {
  const build = await site.build('mf-chat', withMap(mapTo('src/page.tsx', 12).padEnd(6e6)));
  const folder = await site.save(build);
  const deploy = () => runBouture(['deploy', 'mf-chat', '--from', folder], { DATA_DIR: site.dataDir });
  expect(await deploy()).toMatchObject({ code: 0 });

  const cause = /source maps of mf-chat weigh over 8 MB: delete/;
  build.maps.set('page.js', ' '.repeat(9e6));
  await writeFile(join(folder, 'page.js.map'), build.maps.get('page.js'));
  expect(await deploy()).toEqual({ code: 1, output: expect.stringMatching(cause) });
  const upload = JSON.parse(encodeOperation({ command: 'deploy', artifacts: [build] }));
  await expect(decodeOperation(upload)).rejects.toThrow(cause);
});

test.each([
  ['a site', () => siteEdge(site.store)],
  ['finished builds', () => buildsEdge({ folders: new Map([['shell', join(CHECKOUT, 'shell/dist')]]) })],
])('a visitor of %s gets a script, and its map by no path', async (_edge, edge) => {
  const { version, entry } = (await site.build('shell')).manifest;
  const [release, stored] = [`/releases/shell/${version}`, `maps/shell/${version}/${entry}.map`];
  expect(existsSync(join(site.store.root, stored))).toBe(true);
  await listening(edge(), async (url) => {
    expect((await rawRequest(url, `${release}/${entry}`)).status).toBe(200);
    for (const path of [
      ...['.map', '%2emap', '%252emap', '.map/', '.map?a.js'].map((end) => `${release}/${entry}${end}`),
      ...['/', '/releases/../', '/releases/%2e%2e/', `${release}/..%2f..%2f..%2f`].map((way) => way + stored),
    ])
      expect(String((await rawRequest(url, path)).body)).not.toContain('"mappings"');
  });
});

test.each([
  ['webpack://app/./src/page.js?1a2b', 'src/page.js'],
  ['webpack://@team/app/./src/l’été 1.tsx', 'src/l’été 1.tsx'],
  ['webpack:///../shared/src/ui/card.tsx', '../shared/src/ui/card.tsx'],
  ['webpack:///../../home/lea/node_modules/a/node_modules/b/index.js', 'node_modules/b/index.js'],
  ['../../../src/page.tsx', 'src/page.tsx'],
  ['/home/lea/app/src/x/page.tsx', 'src/x/page.tsx'],
  ['file:///home/lea/app/page.tsx', 'page.tsx'],
  ['webpack://app//home/lea/app/src/page.tsx', 'src/page.tsx'],
  ['C:\\Users\\Léa\\app\\src\\page.tsx', 'src/page.tsx'],
  ['webpack://app/webpack/runtime/load script', undefined],
  ['webpack:///data:text/javascript,import "/home/lea/a.js', undefined],
])('a source that a bundler calls %s is shown as %s', (written, name) => {
  expect(sourceName(written)).toBe(name);
});
