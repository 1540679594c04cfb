import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { useTestStore } from '../testing/test-store';
import { runOperation } from './operations';

const site = useTestStore();
const DAY = 24 * 60 * 60 * 1000;

const chat = async () => (await site.apps())['mf-chat'];
const act = (command) => site.run({ command, apps: ['mf-chat'] });
const discard = (name) => site.run({ command: 'discard-preview', apps: ['mf-chat'], name });
const stored = () => readdir(join(site.store.releasesFolder, 'mf-chat'));
const daysLater = (days) => jest.spyOn(Date, 'now').mockReturnValue(new Date().getTime() + days * DAY);
const open = async () =>
  Object.fromEntries(
    JSON.parse(await site.read('previews.json')).previews.map(({ name, version }) => [name, version]),
  );

async function preview(name, edit, app = 'mf-chat') {
  const build = await site.build(app, edit);
  const outcome = await runOperation(site.store, { command: 'deploy-preview', artifacts: [build], name });
  return { version: build.manifest.version, paths: outcome.links.map(({ path }) => path) };
}

const asNewRemote = (fields) => (build) =>
  Object.assign(build.manifest, { app: 'mf-seeds', routes: [], slots: {}, menu: [], ...fields });

afterEach(() => jest.restoreAllMocks());

test('previews coexist, and change nothing that a visitor gets, not even during a canary', async () => {
  await site.deploy('mf-chat', 'canary', { percent: 10 });
  const visitors = () => Promise.all(['index.html', 'registry.json'].map((file) => site.read(file)));
  const [before, { apps }] = [await visitors(), await site.store.readLedger()];
  const [a, b] = [await preview('pr-1', 'a'), await preview('pr-2', 'b')];
  const same = await preview('pr-3', 'canary');
  expect(await open()).toEqual({ 'pr-1': a.version, 'pr-2': b.version, 'pr-3': same.version });
  expect(await visitors()).toEqual(before);
  expect((await site.store.readLedger()).apps).toEqual(apps);
});

test('a preview that is deployed again keeps its links, and an open tab keeps its files', async () => {
  const [first, second] = [await preview('pr-12', 'a'), await preview('PR #12', 'b')];
  expect(second.paths).toEqual(first.paths);
  expect(await open()).toEqual({ 'pr-12': second.version });
  expect(await stored()).toContain(first.version);
  await preview('pr-12', 'a');
  expect(await open()).toEqual({ 'pr-12': first.version });
});

test.each([
  ['feature/Été_2', 'feature-ete-2'],
  [' ../x ', 'x'],
  ['constructor', 'constructor'],
  ['修复', '%E4%BF%AE%E5%A4%8D'],
])('a preview typed as %j is linked as %s', async (typed, name) => {
  expect((await preview(typed)).paths).toEqual([
    `/conversations?pin=mf-chat@${name}`,
    `/releases/mf-chat/${name}/standalone/`,
  ]);
});

test.each([
  ['', 'cannot name a preview'],
  ['///', 'cannot name a preview'],
  ['--stage', 'cannot name a preview'],
  ['x'.repeat(101), '100 characters at most'],
  ['0123456789ab', 'would read as a version'],
])('a preview cannot be named %j', async (name, cause) => {
  await expect(preview(name, 'a')).rejects.toThrow(cause);
  expect(await stored()).toHaveLength(1);
});

test('a preview passes the checks of a deploy, and the shell has none', async () => {
  const claiming = ({ manifest }) => (manifest.routes[0].path = '/profile');
  await expect(preview('pr-1', claiming)).rejects.toThrow('but mf-account owns /profile');
  await expect(preview('pr-1', 'a', 'shell')).rejects.toThrow('The shell has no preview');
  expect([await open(), (await stored()).length]).toEqual([{}, 1]);
});

test('a preview holds up no deploy, by its routes or by being damaged', async () => {
  const claiming = ({ manifest }) => manifest.routes.push({ ...manifest.routes[0], path: '/seeds' });
  const { version } = await preview('pr-1', claiming);
  const account = await site.deploy('mf-account', claiming);
  await rm(site.store.folderOf('mf-chat', version), { recursive: true });
  const shell = await site.deploy('shell', 'two');
  expect(await site.apps()).toMatchObject({ 'mf-account': { version: account }, shell: { version: shell } });
});

test('the link to a remote that only fills a slot leads to a page that shows it', async () => {
  const slots = { 'profile.posts': Object.values((await chat()).slots)[0] };
  expect((await preview('pr-1', asNewRemote({ slots }))).paths[0]).toBe('/profile?pin=mf-seeds@pr-1');
  expect(Object.keys((await site.store.readLedger()).apps)).not.toContain('mf-seeds');
});

test('a preview never writes to a stored release', async () => {
  const { version, entry } = await chat();
  const file = join(site.store.folderOf('mf-chat', version), entry);
  await writeFile(file, 'damaged');
  await expect(preview('pr-1')).rejects.toThrow('was altered');
  expect(await readFile(file, 'utf8')).toBe('damaged');
});

test.each([
  ['prune', () => site.run({ command: 'prune' })],
  ["another team's deploy", () => site.deploy('mf-account', String(Date.now()))],
])('after 14 days a preview is no longer listed, and its files go with %s', async (_, command) => {
  const { version } = await preview('pr-1', 'a');
  await preview('pr-2');
  daysLater(13.9);
  await command();
  expect(await site.run({ command: 'releases' })).toMatch(`${version}  preview pr-1 until 20`);
  expect(await stored()).toContain(version);
  daysLater(14.1);
  expect(await site.run({ command: 'releases' })).not.toContain('preview');
  await command();
  expect([await open(), await stored()]).toEqual([{}, [(await chat()).version]]);
});

test('prune spares an old release that a preview still shows', async () => {
  const { version } = await chat();
  for (const edit of ['two', 'three']) await site.deploy('mf-chat', edit);
  daysLater(29);
  await preview('pr-1');
  daysLater(31);
  await site.run({ command: 'prune' });
  expect(await stored()).toContain(version);
});

test('a discarded preview goes with all its builds, but those that something else needs', async () => {
  for (const edit of ['a', 'shared', undefined]) await preview('pr-1', edit);
  const { version } = await preview('pr-2', 'shared');
  await discard('PR 1');
  expect(await open()).toEqual({ 'pr-2': version });
  expect((await stored()).sort()).toEqual([version, (await chat()).version].sort());
  await expect(discard('pr-1')).rejects.toThrow('has no preview named pr-1. Its previews are: pr-2.');
});

describe('a candidate', () => {
  const deploy = async (edit, percent) =>
    site.run({ command: 'deploy', artifacts: [await site.build('mf-chat', edit)], percent });

  test('that is a canary is ended neither by --stage nor by discard', async () => {
    const version = await site.deploy('mf-chat', 'a', { percent: 10 });
    for (const attempt of [() => deploy('b', 0), () => deploy('a', 0), () => act('discard')])
      await expect(attempt()).rejects.toThrow(`${version} is a canary for 10% of browsers`);
    expect((await chat()).candidate).toMatchObject({ version, percent: 10 });
  });

  test.each([20, undefined])('that is a canary is named by the deploy that ends it (%s)', async (percent) => {
    const version = await site.deploy('mf-chat', 'a', { percent: 10 });
    expect(await deploy('b', percent)).toContain(`it ends the canary ${version}, which 10% of browsers had`);
  });

  test.each([0, 20, undefined])('that is staged stays open when another comes (%s)', async (percent) => {
    const version = await site.deploy('mf-chat', 'a', { percent: 0 });
    expect(await deploy('b', percent)).toContain(`${version} is the preview staged-${version}`);
    expect(await open()).toEqual({ [`staged-${version}`]: version });
  });

  test('that was staged last is the one promoted', async () => {
    for (const edit of ['a', 'b']) await deploy(edit, 0);
    const version = await site.deploy('mf-chat', 'a', { percent: 0 });
    await act('promote');
    expect((await chat()).version).toBe(version);
    expect(Object.values(await open())).not.toContain(version);
  });

  test('that is staged can be discarded, which leaves the live release and the previews', async () => {
    const before = await chat();
    const { version } = await preview('pr-1', 'b');
    await deploy('a', 0);
    await act('discard');
    await expect(act('discard')).rejects.toThrow('mf-chat has no staged build');
    expect([await chat(), await open()]).toEqual([before, { 'pr-1': version }]);
  });
});
