import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readArtifact } from '../releases/artifact';
import { runBouture } from '../testing/server';
import { useTestStore } from '../testing/test-store';

const site = useTestStore();
const bouture = (args, env, cwd) => runBouture(args, { DATA_DIR: site.dataDir, ...env }, cwd);
const saved = async (app, edit) => {
  const build = await site.build(app, edit);
  return { version: build.manifest.version, folder: await site.save(build) };
};

test('releases shows what is live and what is a candidate, with time and commit', async () => {
  const live = await site.deploy('mf-chat', 'two', { commit: 'abc1234' });
  const { version, folder } = await saved('mf-chat', 'three');
  await bouture(['deploy', 'mf-chat', '--from', folder, '--canary', '10']);

  const { output } = await bouture(['releases']);
  expect(output).toMatch(new RegExp(`mf-chat +${version} +candidate 10% +\\d{4}-.* UTC +\\S+\n`));
  expect(output).toMatch(new RegExp(`mf-chat +${live} +live +.* UTC +abc1234\n`));
  expect(JSON.parse((await bouture(['releases', '--json'])).output)).toContainEqual({
    app: 'mf-chat',
    version: live,
    status: 'live',
    published_at: expect.stringMatching(/^\d{4}-.*Z$/),
    commit: 'abc1234',
  });
});

test.each([
  [{}, 'http://127.0.0.1:3000'],
  [{ PORT: '4100' }, 'http://127.0.0.1:4100'],
  [{ PUBLIC_URL: 'https://plants.example.org/' }, 'https://plants.example.org'],
])("with the settings %j, a preview's links lead to %s", async (env, origin) => {
  const { output } = await bouture(
    ['deploy', 'mf-chat', '--from', 'mf-chat/dist', '--preview', 'pr-12'],
    env,
  );
  expect(output).toContain(` ${origin}/conversations?pin=mf-chat@pr-12\n`);
});

test('a rollback works in a folder where nothing could be built', async () => {
  await site.deploy('mf-chat', 'two');
  expect(await bouture(['rollback', 'mf-chat'], {}, site.scratch)).toEqual({
    code: 0,
    output: expect.stringMatching(/^mf-chat \w+ is live again, in place of \w+\n$/),
  });
});

test('teams that deploy at once all land', async () => {
  const builds = [
    ['mf-chat', 'a'],
    ['mf-account', 'a'],
    ['mf-chat', 'b'],
    ['mf-account', 'b'],
  ];
  const folders = await Promise.all(builds.map(([app, edit]) => saved(app, edit)));
  const results = await Promise.all(
    builds.map(([app], index) => bouture(['deploy', app, '--from', folders[index].folder])),
  );
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  const { 'mf-chat': chat, 'mf-account': account } = await site.apps();
  expect([chat.version, chat.previous, account.version, account.previous].sort()).toEqual(
    folders.map(({ version }) => version).sort(),
  );
});

// Kills the process just before its nth change to the disk. Of the many file writes, every tenth counts.
const KILLER = `
  const fs = require('node:fs/promises');
  let left = Number(process.env.KILL_AT), writes = 0;
  for (const name of ['mkdir', 'rename', 'rm', 'symlink', 'writeFile']) {
    const real = fs[name];
    fs[name] = (path, ...rest) => {
      const counts = String(path).startsWith(process.env.DATA_DIR) && (name !== 'writeFile' || writes++ % 10 === 5);
      if (counts && --left === 0) process.kill(process.pid, 'SIGKILL');
      return real(path, ...rest);
    };
  }
  require('node:module').syncBuiltinESMExports();
`;

test('a deploy killed at any point leaves the old site whole, and the next one works', async () => {
  const killer = join(site.scratch, 'killer.cjs');
  const pristine = join(site.scratch, 'pristine');
  await writeFile(killer, KILLER);
  await cp(site.dataDir, pristine, { recursive: true, verbatimSymlinks: true });
  const before = await site.read('index.html');
  const { version, folder } = await saved('mf-account', 'two');

  let step = 1;
  for (; ; step++) {
    const env = { NODE_OPTIONS: `--require ${killer}`, KILL_AT: String(step) };
    if ((await bouture(['deploy', 'mf-account', '--from', folder], env)).code === 0) break;
    expect(await site.read('index.html')).toBe(before);
    expect(before).toContain(await site.read('registry.json'));

    await site.deploy('mf-account', 'two');
    for (const [app, live] of Object.entries(await site.apps()))
      await readArtifact(site.store.folderOf(app, live.version));
    expect((await site.apps())['mf-account'].version).toBe(version);
    await rm(site.dataDir, { recursive: true });
    await cp(pristine, site.dataDir, { recursive: true, verbatimSymlinks: true });
  }
  expect(step).toBeGreaterThan(12);
}, 240_000);

test.each([
  [['deploy', 'mf-chat', '--canary', '0'], /whole number from 1 to 100/],
  [['deploy', 'mf-chat', '--canary', '10', '--stage'], /cannot be used with/],
  [['deploy', 'mf-chat', '--from', 'docs'], /docs is not a build/],
  [['deploy', 'mf-chat', '--from', 'mf-account/dist'], /is a build of mf-account, not of mf-chat/],
  [['deploy', 'mf-chat', '--preview', 'pr-12', '--stage'], /cannot be used with/],
  [['deploy', 'mf-chat', '--preview', ''], /cannot name a preview/],
  [['discard', 'mf-chat', '--preview', ''], /cannot name a preview/],
  [['revoke', 'mf-chat', 'ci'], /has no token named ci/],
  [['rollback', 'mf-shop'], /mf-shop has never been deployed/],
  [['token', '../x'], /is not an app/],
  [['releases', '--to', 'plants'], /--to takes the address of a site/],
  [['releases', '--to', 'http://127.0.0.1:1'], /needs DEPLOY_TOKEN/],
])('bouture %j says what is wrong, in one line', async (args, cause) => {
  const { code, output } = await bouture(args);
  expect([code, output]).toEqual([1, expect.stringMatching(cause)]);
  expect(output.trim()).not.toContain('\n');
});
