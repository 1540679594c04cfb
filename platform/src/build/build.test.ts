import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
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

test('the shell carries the frame, whose files its own page never loads', async () => {
  const { files } = await readArtifact(join(CHECKOUT, 'shell/dist'));
  const linked = (template) => String(files.get(template)).match(/(?<=%RELEASE%\/)[\w.-]+\.(js|css)/g);
  expect(linked('frame.template')).toEqual([/js$/, /css$/].map((kind) => expect.stringMatching(kind)));
  expect(linked('frame.template').filter((name) => !files.has(name))).toEqual([]);
  expect(linked('page.template').filter((name) => name.startsWith('frame.'))).toEqual([]);
});
