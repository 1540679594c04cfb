import { once } from 'node:events';
import { cp, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BEACON_PATH } from '@bouture/shared/registry';
import { jest } from '@jest/globals';
import { runOperation } from '../releases/operations';
import { latestMail, runBouture, spawnBouture, startTestServer, throwawayData } from '../testing/server';
import { useTestStore } from '../testing/test-store';
import { decide } from './decide';

const site = useTestStore();
let server;
let visitors = 0;

beforeAll(async () => {
  const demo = await throwawayData();
  await cp(demo.dataDir, site.dataDir, { recursive: true });
  await demo.remove();
  server = await startTestServer(site.dataDir, { env: { RATE_LIMITS: 'on', TRUST_PROXY: 'true' } });
}, 200_000);
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

const bouture = (...args) => runBouture(args, { DATA_DIR: site.dataDir });
const healthOf = async (app) => (await runOperation(site.store, { command: 'health', app })).health.apps[0];
const releaseOf = async (app, version) =>
  (await healthOf(app)).releases.find((one) => one.version === version);
const chat = async () => (await site.apps())['mf-chat'];

async function until(isDone) {
  while (!(await isDone())) await new Promise((resolve) => setTimeout(resolve, 50));
}

function post(body, { from = `10.0.${visitors >> 8}.${visitors++ & 255}`, type = 'application/json' } = {}) {
  const headers = { 'content-type': type, 'x-forwarded-for': from };
  return fetch(server.url + BEACON_PATH, { method: 'POST', headers, body: JSON.stringify(body) });
}

const news = (app, version, { failed = false, views = 1, ...more } = {}) => ({
  app,
  version,
  views,
  faults: failed ? [{ kind: 'render', name: 'TypeError', frames: [] }] : [],
  vitals: {},
  judged: { views, failed },
  ...more,
});

/** Sends a beacon from each of `count` browsers, and waits until all are stored. */
async function browse(count, app, version, { from, ...options } = {}) {
  const viewsOf = async () => (await releaseOf(app, version)).counts.views;
  const expected = (await viewsOf()) + count * (options.views ?? 1);
  for (let sent = 0; sent < count; sent++)
    expect((await post([news(app, version, options)], { from })).status).toBe(204);
  await until(async () => (await viewsOf()) === expected);
}

test('a canary that fails is withdrawn, with an error in the log, a mail, and a line in the history', async () => {
  const live = (await chat()).version;
  const canary = await site.deploy('mf-chat', 'broken', { percent: 10 });
  await browse(10, 'mf-chat', canary, { failed: true });
  await until(async () => !(await chat()).candidate);
  expect(await chat()).toMatchObject({ version: live, withdrawn: [canary] });

  await until(() => server.output().includes(`${canary} is withdrawn`));
  const logged = server
    .output()
    .split('\n')
    .find((line) => line.includes(`${canary} is withdrawn`));
  expect(logged).toMatch(/"level":(50|"error")/);
  await until(async () =>
    (await latestMail(server, 'iris@example.org')).text.includes(`${canary} is withdrawn`),
  );
  expect((await healthOf('mf-chat')).history.at(-1)).toMatchObject({
    who: 'bouture',
    action: 'withdraw',
    reason: expect.stringMatching(/fails clearly more than the live release: \d+ of \d+ views failed/),
  });
  expect((await bouture('health', 'mf-chat')).output).toMatch(
    new RegExp(
      `live ${live} +rolled back ${canary}.*Render errors +0 +10 \\(100.0%\\).*10× +render +TypeError`,
      's',
    ),
  );
});

test('one address can neither withdraw a canary nor promote it, and is soon told to stop', async () => {
  const artifacts = [await site.build('mf-chat', 'two')];
  await site.run({ command: 'deploy-rollout', artifacts });
  const { version } = artifacts[0].manifest;
  await browse(50, 'mf-chat', version, { failed: true, from: '192.0.2.1' });
  expect(await decide(site.store, 'mf-chat')).toEqual([]);
  await browse(70, 'mf-chat', version, { views: 20, from: '192.0.2.1' });
  expect(await decide(site.store, 'mf-chat')).toEqual([]);
  expect((await chat()).candidate).toMatchObject({ version, percent: 10 });
  expect((await healthOf('mf-chat')).judging).toMatchObject({ state: 'thin', networks: 1 });
  expect((await post([news('mf-chat', version)], { from: '192.0.2.1' })).status).toBe(429);
});

describe('deploy --rollout --wait', () => {
  async function rollOut(note, ...more) {
    const build = await site.build('mf-chat', note);
    const DEPLOY_TOKEN = await site.run({ command: 'token', app: 'mf-chat' });
    const args = [
      'deploy',
      'mf-chat',
      '--from',
      await site.save(build),
      '--to',
      server.url,
      '--rollout',
      '--wait',
    ];
    const { child, output } = spawnBouture([...args, ...more], { DEPLOY_TOKEN });
    const ended = once(child, 'close').then(([code]) => ({ code, output: output() }));
    await until(() => output().includes('is at 10%') || child.exitCode !== null);
    return { version: build.manifest.version, ended };
  }

  test('steps through 10, 50 and 100% on fresh evidence each time, and exits with 0', async () => {
    const { version, ended } = await rollOut('good');
    for (const percent of [10, 50, 100]) {
      expect((await chat()).candidate.percent).toBe(percent);
      while ((await chat()).candidate?.percent === percent)
        await browse(10, 'mf-chat', version, { views: 4 });
    }
    expect(await ended).toEqual({ code: 0, output: expect.stringContaining(`${version} is live`) });
    expect(
      (await healthOf('mf-chat')).history.slice(-4).map(({ who, action }) => `${who} ${action}`),
    ).toEqual(['default rollout', ...Array(3).fill('bouture step')]);
  });

  test('exits with 1 when the canary is withdrawn, and says why', async () => {
    const { version, ended } = await rollOut('bad');
    await browse(10, 'mf-chat', version, { failed: true });
    expect(await ended).toEqual({
      code: 1,
      output: expect.stringMatching(/is withdrawn.*fails clearly more/),
    });
  });

  test('exits with 2 when traffic is too thin; the rollout stays, and after a day the operator is told once', async () => {
    const { version, ended } = await rollOut('quiet', '--timeout', '0.02');
    expect(await ended).toEqual({
      code: 2,
      output: expect.stringMatching(/too thin to judge.*The rollout goes on/s),
    });
    expect(await decide(site.store, 'mf-chat')).toEqual([]);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 60 * 60 * 1000);
    expect(await decide(site.store, 'mf-chat')).toMatchObject([{ action: 'stall' }]);
    expect(await decide(site.store, 'mf-chat')).toEqual([]);
    expect((await chat()).candidate).toMatchObject({ version, percent: 10 });
  });
});

test.each(['mf-chat', 'shell'])(
  'a plain deploy of %s that fails raises the alarm once, and stays live',
  async (app) => {
    const version = await site.deploy(app, 'broken');
    await browse(10, app, version, { failed: true });
    await until(async () =>
      (await latestMail(server, 'iris@example.org')).text.includes(
        `${version} is live, and has started failing`,
      ),
    );
    await browse(10, app, version, { failed: true });
    expect(await decide(site.store, app)).toEqual([]);
    const { alarm, history } = await healthOf(app);
    expect([alarm, history.filter(({ action }) => action === 'alarm').length]).toEqual([true, 1]);
    expect((await site.apps())[app].version).toBe(version);
    await site.run({ command: 'rollback', apps: [app] });
    expect((await healthOf(app)).alarm).toBe(false);
  },
);

test('health gives the third quartile of each speed measure', async () => {
  const { version } = await chat();
  for (const step of [1, 2, 3, 9])
    await browse(1, 'mf-chat', version, { vitals: { LCP: step * 1000, CLS: step / 100 } });
  const { vitals } = JSON.parse((await bouture('health', 'mf-chat', '--json')).output).apps[0].releases[0];
  expect(vitals).toEqual({ LCP: expect.closeTo(3000, -2.3), CLS: expect.closeTo(0.03, 2) });
});

test('nothing is kept of a beacon but its counts, and no flood of them fills the disk', async () => {
  const { version, entry } = await chat();
  const fault = (line) => ({
    kind: 'uncaught',
    name: 'Error',
    message: 'Léa',
    frames: [
      [entry, line, 1],
      ['Léa.js', 1, 1],
    ],
  });
  for (let line = 1; line < 300; line += 5) {
    const faults = [0, 1, 2, 3, 4].map((more) => fault(line + more));
    await post(
      [news('mf-chat', version, { views: 0, faults, url: '/?q=Léa' }), news('mf-chat', '0123456789ab')],
      {
        from: '203.0.113.9',
      },
    );
  }
  await browse(1, 'mf-chat', version);
  const stored = await readFile(join(site.store.root, 'health/mf-chat', version), 'utf8');
  expect(stored).not.toMatch(/Léa|203\.0\.113/);
  expect(JSON.parse(stored).faults).toHaveLength(50);
  await expect(stat(join(site.store.root, 'health/mf-chat/0123456789ab'))).rejects.toThrow('ENOENT');
});

test.each([
  [
    'typed text as a name',
    [news('mf-chat', '0123456789ab', { faults: [{ kind: 'api', name: 'Léa', frames: [] }] })],
    {},
    422,
  ],
  ['a thousand views', [news('mf-chat', '0123456789ab', { views: 1000 })], {}, 422],
  ["what another site's form could send", [news('mf-chat', '0123456789ab')], { type: 'text/plain' }, 422],
  ['20 KB', ['x'.repeat(20_000)], {}, 413],
])('a beacon with %s is refused', async (_case, body, options, status) => {
  expect((await post(body, options)).status).toBe(status);
});
