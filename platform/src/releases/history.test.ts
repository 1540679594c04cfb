import { rm } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { runBouture } from '../testing/server';
import { useTestStore } from '../testing/test-store';
import { runOperation } from './operations';

const site = useTestStore();
const chat = async () => (await site.apps())['mf-chat'];
const bouture = (...args) => runBouture(args, { DATA_DIR: site.dataDir });
const rollback = () => site.run({ command: 'rollback', apps: ['mf-chat'] });
const rollbackTo = (version) => site.run({ command: 'rollback-to', apps: ['mf-chat'], version });
const listed = async (version) =>
  (await runOperation(site.store, { command: 'releases' })).releases.find((one) => one.version === version);

afterEach(() => jest.restoreAllMocks());

test('the history says who did what, when and why, and leaves out what changed nothing', async () => {
  const first = (await chat()).version;
  const artifacts = [await site.build('mf-chat', 'two')];
  const { version } = artifacts[0].manifest;
  await runOperation(site.store, { command: 'deploy', artifacts }, { app: 'mf-chat', name: 'ci' });
  for (const command of ['check', 'deploy']) await site.run({ command, artifacts, ifNew: true });
  await bouture('rollback', 'mf-chat', '--reason', ' Blank page\n\u001b[2Kon Safari ');

  const local = { who: userInfo().username, via: 'local', at: expect.stringMatching(/^20.*Z$/) };
  expect(JSON.parse((await bouture('history', 'mf-chat', '--json')).output)).toMatchObject([
    { ...local, action: 'deploy', what: `mf-chat ${first} is live`, reason: null },
    { who: 'ci', via: 'token', action: 'deploy', what: `mf-chat ${version} is live` },
    {
      ...local,
      action: 'rollback',
      what: expect.stringContaining(version),
      reason: 'Blank page [2Kon Safari',
    },
  ]);
  expect((await bouture('history')).output).toMatch(/shell.*token ci +deploy.*\(reason: Blank page/s);
});

test('no later command, nor a prune, changes an entry', async () => {
  await site.deploy('mf-chat', 'two');
  await rollback();
  const before = await site.store.readHistory();
  for (let count = 0; count < 11; count++) await site.deploy('mf-chat', `build ${count}`);
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 24 * 60 * 60 * 1000);
  await site.run({ command: 'prune' });
  const after = await site.store.readHistory();
  expect(after.slice(0, before.length)).toEqual(before);
  expect(after.slice(before.length).map(({ action }) => action)).toEqual([
    ...Array(11).fill('deploy'),
    'prune',
  ]);
});

test('a store that has no history yet starts one', async () => {
  await rm(join(site.store.root, 'current/history'));
  await site.deploy('mf-chat', 'two');
  expect(await site.store.readHistory()).toMatchObject([{ action: 'deploy' }]);
});

test('a rolled-back build keeps its mark and its dates when it is staged, and each new deploy of it warns', async () => {
  const artifacts = [await site.build('mf-chat', 'two')];
  const { version } = artifacts[0].manifest;
  expect(await site.run({ command: 'deploy', artifacts })).not.toContain('Warning');
  await rollback();
  const marked = await listed(version);
  expect(marked).toMatchObject({ status: 'rolled back', rolled_back_at: expect.any(String) });

  const WARNING = /Warning: this build was rolled back on 20\d\d-/;
  expect(await site.run({ command: 'deploy', artifacts, percent: 0 })).toMatch(WARNING);
  await site.run({ command: 'discard', apps: ['mf-chat'] });
  expect(await listed(version)).toEqual(marked);
  expect(await site.run({ command: 'deploy', artifacts, percent: 10 })).toMatch(WARNING);
  expect((await chat()).withdrawn).toBeUndefined();
  expect(await site.run({ command: 'promote', apps: ['mf-chat'] })).toMatch(WARNING);
  expect(await listed(version)).toMatchObject({ status: 'live', rolled_back_at: marked.rolled_back_at });
});

test('with a broken live release and a staged one, a rollback ends the outage, and leaves the staged one', async () => {
  const first = (await chat()).version;
  const broken = await site.deploy('mf-chat', 'broken');
  const staged = await site.deploy('mf-chat', 'fix', { percent: 0 });
  expect(await rollback()).toContain('stays staged');
  expect(await chat()).toMatchObject({ version: first, withdrawn: [broken], candidate: { version: staged } });
  await expect(rollback()).rejects.toThrow(/no earlier release.*bouture discard mf-chat/);
});

test('rollback --version goes back past several releases and a canary, from a version as people paste it', async () => {
  const first = (await chat()).version;
  const later = [await site.deploy('mf-chat', 'two'), await site.deploy('mf-chat', 'three')];
  const canary = await site.deploy('mf-chat', 'four', { percent: 10 });
  expect(
    (await bouture('rollback', 'mf-chat', '--version', ` mf-chat@${first.slice(0, 7).toUpperCase()}`)).code,
  ).toBe(0);
  const { version, candidate, withdrawn } = await chat();
  expect([version, candidate, withdrawn.sort()]).toEqual([first, undefined, [...later, canary].sort()]);

  expect(await rollbackTo(later[0])).toMatch(/is live again.*Warning/);
  expect((await chat()).version).toBe(later[0]);
});

test('rollback --version refuses the live release, and one that visitors never had', async () => {
  const { version } = await chat();
  const staged = await site.deploy('mf-chat', 'two', { percent: 0 });
  await expect(rollbackTo(version)).rejects.toThrow('is live already');
  for (const typed of [staged, '', 'latest'])
    await expect(rollbackTo(typed)).rejects.toThrow(`have had: ${version}.`);
});

test('a rollout that is asked for again keeps its step', async () => {
  const artifacts = [await site.build('mf-chat', 'two')];
  await site.run({ command: 'deploy', artifacts, percent: 50 });
  for (let count = 0; count < 2; count++) await site.run({ command: 'deploy-rollout', artifacts });
  expect(await listed(artifacts[0].manifest.version)).toMatchObject({ percent: 50, rollout: true });
  expect((await site.store.readHistory()).slice(-2).map(({ action }) => action)).toEqual([
    'canary',
    'rollout',
  ]);
});
