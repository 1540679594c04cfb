import { cp, readdir, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { useTestStore } from '../testing/test-store';
import { readArtifact } from './artifact';

const site = useTestStore();
const DAY = 24 * 60 * 60 * 1000;

const chat = async () => (await site.apps())['mf-chat'];
const act = (command, app = 'mf-chat') => site.run({ command, apps: [app] });
const stored = async (app = 'mf-chat') => (await readdir(join(site.store.releasesFolder, app))).sort();
const daysLater = (days) => jest.spyOn(Date, 'now').mockReturnValue(new Date().getTime() + days * DAY);

async function releaseFiles() {
  const names = await readdir(site.store.releasesFolder, { recursive: true });
  const files = names.filter((name) => name.split('/').length === 3);
  return Promise.all(
    files.map(async (name) => `${name} ${(await stat(join(site.store.releasesFolder, name))).ctimeMs}`),
  );
}

afterEach(() => jest.restoreAllMocks());

test('a deploy changes its own entry of the registry, and touches no file of any other release', async () => {
  const [before, files] = [await site.apps(), await releaseFiles()];
  const version = await site.deploy('mf-chat', 'two');
  expect(await site.apps()).toEqual({
    ...before,
    'mf-chat': { ...before['mf-chat'], version, previous: before['mf-chat'].version },
  });
  expect(await releaseFiles()).toEqual(expect.arrayContaining(files));
  expect(await site.read('index.html')).toContain(await site.read('registry.json'));
});

test('an unchanged build changes nothing', async () => {
  const [state, files] = [await site.store.currentState(), await releaseFiles()];
  await site.deploy('mf-chat');
  expect([await site.store.currentState(), await releaseFiles()]).toEqual([state, files]);
});

test('deploying the live build again mends a damaged copy', async () => {
  const { version, entry } = await chat();
  const folder = site.store.folderOf('mf-chat', version);
  await writeFile(join(folder, entry), 'damaged');
  await site.deploy('mf-chat');
  expect((await readArtifact(folder)).manifest.version).toBe(version);
});

test('two states in one second do not look alike to a cache', async () => {
  const secondOf = async () =>
    Math.floor((await stat(join(site.store.root, 'current/index.html'))).mtimeMs / 1000);
  await site.deploy('mf-chat', 'two');
  const first = await secondOf();
  await act('rollback');
  expect(await secondOf()).toBeGreaterThan(first);
});

test('a menu label stays text in the page', async () => {
  const label = '</script><script>alert(1)</script> $& %REGISTRY%';
  await site.deploy('mf-chat', ({ manifest }) => (manifest.menu[0].label.fr = label));
  const [, json] = /id="registry">(.*?)<\/script>/s.exec(await site.read('index.html'));
  expect(JSON.parse(json).apps['mf-chat'].menu[0].label.fr).toBe(label);
});

test('each rollback goes one release further back, until there is none', async () => {
  const one = (await chat()).version;
  const two = await site.deploy('mf-chat', 'two');
  await site.deploy('mf-chat', 'three');
  await act('rollback');
  expect(await chat()).toMatchObject({ version: two, previous: one });
  await act('rollback');
  expect((await chat()).version).toBe(one);
  await expect(act('rollback')).rejects.toThrow('mf-chat has no earlier release');
});

test('a canary is raised, then promoted', async () => {
  const live = (await chat()).version;
  const version = await site.deploy('mf-chat', 'two', { percent: 10 });
  expect(await chat()).toMatchObject({ version: live, candidate: { version, percent: 10 } });
  await site.deploy('mf-chat', 'two', { percent: 50 });
  expect((await chat()).candidate.percent).toBe(50);
  await act('promote');
  expect(await chat()).toMatchObject({ version, previous: live });
  await expect(act('promote')).rejects.toThrow('has no candidate');
});

test('a rollback withdraws the canary, and leaves the live release', async () => {
  await site.deploy('mf-chat', 'two');
  const before = await chat();
  const canary = await site.deploy('mf-chat', 'three', { percent: 10 });
  await act('rollback');
  expect(await chat()).toEqual({ ...before, withdrawn: [canary] });
});

test('the shell has no candidate, and cannot be removed', async () => {
  await expect(site.deploy('shell', 'two', { percent: 10 })).rejects.toThrow('The shell has no candidate');
  await expect(act('remove', 'shell')).rejects.toThrow('cannot be removed');
});

test('a removed remote stays off the site across a restart, until a rollback brings it back', async () => {
  const before = await chat();
  await act('remove');
  await site.deploy('mf-chat', undefined, { ifNew: true });
  expect(await chat()).toBeUndefined();
  await act('rollback');
  expect(await chat()).toEqual(before);
});

describe('a restart, which deploys with --if-new,', () => {
  const restart = (edit) => site.deploy('mf-chat', edit, { ifNew: true });

  test('publishes a changed build, also when it is an old one again', async () => {
    for (const edit of ['two', 'three', 'two']) expect(await restart(edit)).toBe((await chat()).version);
  });

  test('undoes no deploy', async () => {
    await restart('from the image');
    await site.deploy('mf-chat', 'from the checkout');
    const version = await site.deploy('mf-chat', 'from CI');
    await restart('from the image');
    expect((await chat()).version).toBe(version);
  });

  test("undoes no deploy that a team's CI made with --if-new too", async () => {
    await restart('from the image');
    const version = await site.deploy('mf-chat', 'from CI', { ifNew: true, origin: 'upload' });
    await restart('from the image');
    expect((await chat()).version).toBe(version);
  });

  test('undoes no rollback, which a plain deploy can', async () => {
    const good = (await chat()).version;
    const bad = await site.deploy('mf-chat', 'bad');
    await act('rollback');
    for (const edit of [undefined, 'bad']) await restart(edit);
    expect((await chat()).version).toBe(good);
    await site.deploy('mf-chat', 'bad');
    expect((await chat()).version).toBe(bad);
  });

  test('promotes no canary', async () => {
    const version = await site.deploy('mf-chat', 'two', { percent: 10 });
    await restart('two');
    expect((await chat()).candidate).toMatchObject({ version, percent: 10 });
  });
});

test('prune waits 30 days, and spares the live, previous and candidate releases', async () => {
  const named = [
    await site.deploy('mf-chat', 'previous'),
    await site.deploy('mf-chat', 'live'),
    await site.deploy('mf-chat', 'candidate', { percent: 0 }),
  ];
  daysLater(29.9);
  await site.run({ command: 'prune' });
  expect(await stored()).toHaveLength(4);
  daysLater(30.1);
  await site.run({ command: 'prune' });
  expect(await stored()).toEqual(named.sort());
  expect(await stored('shell')).toHaveLength(1);

  expect(await act('discard')).toMatch(/no longer staged/);
  expect(await act('rollback')).toMatch(/live again/);
  await expect(act('rollback')).rejects.toThrow('no earlier release');
});

test('prune counts from when a release was superseded, not from when it was built', async () => {
  const longAgo = new Date(Date.now() - 90 * DAY);
  await utimes(site.store.folderOf('mf-chat', (await chat()).version), longAgo, longAgo);
  for (const edit of ['two', 'three']) await site.deploy('mf-chat', edit);
  expect(await site.run({ command: 'prune' })).toMatch(/^Nothing/);
  expect(await stored()).toHaveLength(3);
});

test('prune also clears, in time, what a killed deploy left behind', async () => {
  const { version } = await chat();
  await cp(site.store.folderOf('mf-chat', version), site.store.folderOf('mf-chat', '0'.repeat(12)), {
    recursive: true,
  });
  await site.run({ command: 'prune' });
  expect(await stored()).toHaveLength(2);
  daysLater(31);
  await site.run({ command: 'prune' });
  expect(await stored()).toEqual([version]);
});

test('a store from a newer version is refused by name', async () => {
  await writeFile(join(site.store.root, 'current/ledger.json'), '{"format":2}');
  await expect(act('rollback')).rejects.toThrow('comes from a newer Bouture');
});
