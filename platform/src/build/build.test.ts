import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { readArtifact } from '../releases/artifact';
import { CHECKOUT, runBouture, tempCheckout } from '../testing/server';

const APPS = ['shell', 'mf-chat'];
const manifestOf = async (root, app) => (await readArtifact(join(root, app, 'dist'))).manifest;
let elsewhere;

beforeAll(async () => {
  // The host bundles this runtime, whose path must leave no trace either.
  elsewhere = await tempCheckout(APPS, { built: false, copied: ['@module-federation'] });
  const command = [join(elsewhere.root, 'platform/bin/bouture.js'), 'build', ...APPS];
  const [here] = await Promise.all([
    runBouture(['build', ...APPS], {}),
    promisify(execFile)(process.execPath, command, { cwd: join(elsewhere.root, 'mf-chat'), env: {} }),
  ]);
  expect(here).toMatchObject({ code: 0 });
}, 400_000);

afterAll(() => elsewhere.remove());

test.each(APPS)('two teams who build %s in different folders get the same version', async (app) => {
  expect(await manifestOf(elsewhere.root, app)).toEqual(await manifestOf(CHECKOUT, app));
});

test.each(APPS)(
  'the maps of %s hold no source text and no trace of its folder, and no script names one',
  async (app) => {
    const { files, maps } = await readArtifact(join(CHECKOUT, app, 'dist'));
    expect((await readArtifact(join(elsewhere.root, app, 'dist'))).maps).toEqual(maps);
    const scripts = [...files.keys()].filter((name) => /^(?!frame\.).*\.js$/.test(name));
    expect([...maps.keys()].sort()).toEqual(scripts.sort());
    for (const [script, map] of maps) {
      expect(String(files.get(script))).not.toContain('sourceMappingURL');
      const { sources, ...rest } = JSON.parse(map);
      expect(rest).toEqual({ version: 3, names: [], mappings: expect.any(String) });
      expect(sources.filter((name) => !/^(src|node_modules|\.\.\/shared)\/[\w@./-]+$/.test(name))).toEqual(
        [],
      );
    }
  },
);

test.each(APPS)(
  'an engineer finds each message id of the scripts of %s on the line that its map gives',
  async (app) => {
    const { files, maps } = await readArtifact(join(CHECKOUT, app, 'dist'));
    const found = [...maps].flatMap(([script, json]) => {
      const map = new TraceMap(json);
      return String(files.get(script))
        .split('\n')
        .flatMap((code, index) =>
          [...code.matchAll(/(?<=\bid:")\w+\.[\w.]+(?=")/g)].map(({ 0: id, index: column }) => {
            const { source, line } = originalPositionFor(map, { line: index + 1, column });
            return { id, text: readFileSync(join(CHECKOUT, app, source), 'utf8').split('\n')[line - 1] };
          }),
        );
    });
    expect(found.length).toBeGreaterThan(10);
    expect(found.filter(({ id, text }) => !text.includes(id))).toEqual([]);
  },
);

test('the shell carries the frame, whose files its own page never loads', async () => {
  const { files } = await readArtifact(join(CHECKOUT, 'shell/dist'));
  const linked = (template) => String(files.get(template)).match(/(?<=%RELEASE%\/)[\w.-]+\.(js|css)/g);
  expect(linked('frame.template')).toEqual(
    [/js$/, /css$/, /css$/].map((kind) => expect.stringMatching(kind)),
  );
  expect(linked('frame.template').filter((name) => !files.has(name))).toEqual([]);
  expect(linked('page.template').filter((name) => name.startsWith('frame.'))).toEqual([]);
});
