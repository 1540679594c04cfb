import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { s3Client } from '@bouture/api/s3';
import { readStoreServices } from '@bouture/api/settings';
import { runBouture, spawnBouture } from '../../testing/processes';
import { lineTo, scratchBucket, scratchDatabase } from '../../testing/services';
import { useTestStore } from '../../testing/test-store';
import { openStore } from '../open-store';
import { runOperation } from '../operations';
import { findToken } from '../tokens';
import { SharedStore } from './shared-store';

const site = useTestStore();
let env, lines, stops, printed;

beforeEach(async () => {
  const [database, bucket] = [await scratchDatabase(), await scratchBucket()];
  lines = { postgres: await lineTo(database.url), s3: await lineTo(bucket.S3_ENDPOINT) };
  env = { ...bucket, S3_ENDPOINT: lines.s3.url, DATABASE_URL: lines.postgres.url };
  stops = [database.drop, lines.postgres.close, lines.s3.close];
  printed = [];
});

afterEach(async () => {
  for (const stop of stops.toReversed()) await stop();
});

const newFolder = () => mkdtemp(join(site.scratch, 'machine-'));

async function machine(dataDir) {
  const settings = { dataDir: dataDir ?? (await newFolder()), ...readStoreServices(env) };
  const store = new SharedStore(settings, false, (line) => printed.push(line));
  stops.push(() => store.close());
  await store.refresh();
  return store;
}

const read = (store, file) => readFile(join(store.root, 'current', file), 'utf8');
const live = async (store, app) => JSON.parse(await read(store, 'registry.json')).apps[app].version;

async function deploy(store, app, note) {
  const build = await site.build(app, note);
  await runOperation(store, { command: 'deploy', artifacts: [build] });
  return build.manifest.version;
}

/** Every release that the machine's page names is whole in its folder. */
async function expectWhole(store) {
  for (const [app, { version }] of Object.entries(JSON.parse(await read(store, 'registry.json')).apps))
    await store.readRelease(app, version);
}

const s3 = (method, path) => s3Client(readStoreServices(env).s3)(method, path);
const objects = async () =>
  [...String(await s3('GET', '?list-type=2')).matchAll(/<Key>(.*?)</g)].map(([, key]) => key);
const inventory = async (store) => JSON.parse(await store.records.read('inventory'));

test('a folder store moves over with its history, tokens and figures, and another machine rolls it back', async () => {
  const first = (await site.apps())['mf-chat'].version;
  await site.deploy('mf-chat', 'second');
  const secret = await site.run({ command: 'token', app: 'mf-chat' });
  await site.store.records.update(`health/mf-chat/${first}`, () => 'figures');
  const [history, page] = [await site.store.readHistory(), await site.read('index.html')];

  const [old, fresh] = [await machine(site.dataDir), await machine()];
  expect(printed).toEqual([expect.stringContaining('has moved to S3 and PostgreSQL')]);
  expect([await fresh.readHistory(), await read(fresh, 'index.html')]).toEqual([history, page]);
  expect(await fresh.records.read(`health/mf-chat/${first}`)).toBe('figures');
  expect(await findToken(fresh, secret)).toMatchObject({ app: 'mf-chat' });
  expect(existsSync(fresh.mapsOf('mf-chat', first))).toBe(true);

  await runOperation(fresh, { command: 'rollback', apps: ['mf-chat'] });
  await old.refresh();
  expect(await live(old, 'mf-chat')).toBe(first);
  const times = [old, fresh].map(async ({ root }) => (await stat(join(root, 'current/index.html'))).mtimeMs);
  expect(await times[0]).toBe(await times[1]);
});

test('a new machine that starts first does not cost the site its releases, and a rival folder is kept aside', async () => {
  const rival = await newFolder();
  await cp(site.dataDir, rival, { recursive: true, verbatimSymlinks: true });
  const teams = await site.deploy('mf-chat', 'a team’s');
  const early = await machine();
  await deploy(early, 'shell', 'the package’s');

  await machine(site.dataDir);
  await early.refresh();
  expect(await live(early, 'mf-chat')).toBe(teams);

  expect(await live(await machine(rival), 'mf-chat')).toBe(teams);
  const [, aside] = /set aside in (.+)\.$/.exec(printed.at(-1));
  expect(await runBouture(['releases'], { DATA_DIR: aside })).toMatchObject({
    code: 0,
    output: expect.stringContaining('mf-account'),
  });
});

test('deploys and counts made at once on two machines all land', async () => {
  const [one, other] = [await machine(site.dataDir), await machine()];
  const versions = await Promise.all([deploy(one, 'mf-chat', 'a'), deploy(other, 'mf-account', 'b')]);
  const count = (store) => store.records.update('health/a/b', (text = '0') => String(Number(text) + 1));
  await Promise.all([one, other].flatMap((store) => Array.from({ length: 10 }, () => count(store))));
  for (const store of [one, other]) {
    await store.refresh();
    expect([await live(store, 'mf-chat'), await live(store, 'mf-account')]).toEqual(versions);
    expect(await store.records.read('health/a/b')).toBe('20');
    await expectWhole(store);
  }
});

test('a deploy that is killed at any step leaves every machine a whole site, and nothing behind in S3', async () => {
  const watcher = await machine(site.dataDir);
  const DATA_DIR = await newFolder();
  await machine(DATA_DIR);
  const revisions = async () =>
    (await watcher.records.snapshot([]))
      .map(({ revision }) => revision)
      .sort()
      .join();
  for (const writes of [1, 2, 3, 4]) {
    const before = await live(watcher, 'mf-chat');
    const build = await site.build('mf-chat', `killed after ${writes}`);
    const { child } = spawnBouture(['deploy', 'mf-chat', '--from', await site.save(build)], {
      ...env,
      DATA_DIR,
    });
    const closed = once(child, 'close');
    for (const seen = new Set(); seen.add(await revisions()).size <= writes && child.exitCode === null;)
      await setTimeout(2);
    child.kill('SIGKILL');
    await closed;
    await watcher.refresh();
    expect([before, build.manifest.version]).toContain(await live(watcher, 'mf-chat'));
    await expectWhole(watcher);
  }
  const version = await deploy(await machine(DATA_DIR), 'mf-chat', 'at last');
  expect(await live(await machine(), 'mf-chat')).toBe(version);
  expect((await objects()).sort()).toEqual(Object.values((await inventory(watcher)).objects).sort());
}, 120_000);

test('while S3 is away, a machine keeps the site that it has, a deploy is refused, and a rollback works', async () => {
  const [one, other] = [await machine(site.dataDir), await machine()];
  const first = await live(one, 'mf-chat');
  await deploy(one, 'mf-chat', 'second');
  lines.s3.set('cut');
  await expect(other.refresh()).rejects.toThrow('The storage at S3_ENDPOINT did not answer');
  expect(await live(other, 'mf-chat')).toBe(first);
  await expect(deploy(one, 'mf-chat', 'third')).rejects.toThrow('try again when it is back');
  await runOperation(one, { command: 'rollback', apps: ['mf-chat'] });
  expect(await live(one, 'mf-chat')).toBe(first);

  lines.s3.set('up');
  const third = await deploy(other, 'mf-chat', 'third');
  await one.refresh();
  expect(await live(one, 'mf-chat')).toBe(third);
});

test('a release that S3 has lost holds up no machine, and deploying it again mends it everywhere', async () => {
  const one = await machine(site.dataDir);
  const version = await live(one, 'mf-chat');
  await s3('DELETE', (await inventory(one)).objects[`releases/mf-chat/${version}`]);
  const other = await machine();
  expect(printed.at(-1)).toContain('deploy that build again');
  await deploy(one, 'mf-chat');
  await other.refresh();
  await expectWhole(other);
});

test('a discarded preview leaves S3 and every machine', async () => {
  const [one, other] = [await machine(site.dataDir), await machine()];
  const [before, build] = [await objects(), await site.build('mf-chat', 'preview')];
  const isThere = () =>
    other.refresh().then(() => existsSync(other.folderOf('mf-chat', build.manifest.version)));
  await runOperation(one, { command: 'deploy-preview', artifacts: [build], name: 'pr-1' });
  expect(await isThere()).toBe(true);
  await runOperation(one, { command: 'discard-preview', apps: ['mf-chat'], name: 'pr-1' });
  expect([await isThere(), await objects()]).toEqual([false, before]);
});

test('a command without the server’s settings is refused, and a server without them takes the copy over', async () => {
  const secret = await site.run({ command: 'token', app: 'mf-chat' });
  await machine(site.dataDir);
  const dataDir = await newFolder();
  await machine(dataDir);
  expect(await runBouture(['rollback', 'mf-chat'], { DATA_DIR: dataDir })).toEqual({
    code: 1,
    output: expect.stringContaining("give this command the server's DATABASE_URL and S3_ settings"),
  });
  lines.postgres.set('cut');
  expect(await runBouture(['releases'], { ...env, DATA_DIR: dataDir })).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^PostgreSQL at [^\n]+\n$/),
  });

  const alone = await openStore({ dataDir }, 'owner');
  expect(await findToken(alone, secret)).toBeDefined();
  await deploy(alone, 'mf-chat', 'alone');
  expect((await runBouture(['rollback', 'mf-chat'], { DATA_DIR: dataDir })).code).toBe(0);
});
