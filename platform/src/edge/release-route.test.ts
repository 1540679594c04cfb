import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Fastify from 'fastify';
import { encodeOperation, MAX_UPLOAD_BYTES } from '../releases/wire';
import { runBouture } from '../testing/server';
import { useTestStore } from '../testing/test-store';
import { releaseRoute } from './release-route';

const site = useTestStore();
let server;
let url;

beforeAll(async () => {
  server = Fastify().register(releaseRoute(site.store));
  url = await server.listen({ host: '127.0.0.1', port: 0 });
});
afterAll(() => server.close());

const tokenFor = (app) => site.run({ command: 'token', app });
const fromCi = (token, ...args) =>
  runBouture([...args, '--to', url], { DEPLOY_TOKEN: token, DATA_DIR: join(site.scratch, 'ci') });
const chat = async () => (await site.apps())['mf-chat'];

async function send(token, payload) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await server.inject({ method: 'POST', url: '/api/releases', headers, payload });
  return [response.statusCode, response.json().message];
}
const upload = async (token, app, edit) =>
  send(token, encodeOperation({ command: 'deploy', artifacts: [await site.build(app, edit)] }));

test("a team's CI stages, promotes, lists and rolls back its remote", async () => {
  const token = (await runBouture(['token', 'mf-chat'], { DATA_DIR: site.dataDir })).output.trim();
  const live = (await chat()).version;
  const build = await site.build('mf-chat', 'two');
  const { version } = build.manifest;

  const staged = await fromCi(token, 'deploy', 'mf-chat', '--stage', '--from', await site.save(build));
  expect(staged).toEqual({ code: 0, output: `mf-chat ${version} is staged\n` });
  await fromCi(token, 'promote', 'mf-chat');
  expect(JSON.parse((await fromCi(token, 'releases', '--json')).output)).toMatchObject([
    { app: 'mf-chat', version, status: 'live' },
    { app: 'mf-chat', version: live, status: 'previous' },
  ]);
  await fromCi(token, 'rollback', 'mf-chat');
  expect((await chat()).version).toBe(live);
  expect(await fromCi(token, 'rollback', 'mf-chat')).toEqual({
    code: 1,
    output: expect.stringContaining('no earlier release'),
  });
});

test('while no token exists, the server accepts no release', async () => {
  for (const token of ['', 'undefined', 'bouture_guess'])
    expect((await upload(token, 'mf-chat', 'two'))[0]).toBe(401);
});

test('a new token replaces the old one, and neither is stored', async () => {
  const [old, fresh] = [await tokenFor('mf-chat'), await tokenFor('mf-chat')];
  expect((await upload(old, 'mf-chat', 'two'))[0]).toBe(401);
  expect((await upload(fresh, 'mf-chat', 'two'))[0]).toBe(200);
  const kept = await readFile(join(site.store.root, 'tokens/mf-chat'), 'utf8');
  expect(kept).not.toContain(fresh);
  expect((await upload(kept, 'mf-chat', 'three'))[0]).toBe(401);
});

test('a token is good for its own app only', async () => {
  const token = await tokenFor('mf-chat');
  const before = await site.apps();
  const refusal = [403, 'This deploy token is good for mf-chat only, not for mf-account.'];
  const artifacts = [await site.build('mf-chat', 'two'), await site.build('mf-account', 'two')];
  expect(await send(token, encodeOperation({ command: 'deploy', artifacts }))).toEqual(refusal);
  for (const command of ['promote', 'rollback', 'remove', 'token', 'prune', 'releases']) {
    expect(await send(token, { command, app: 'mf-account', apps: ['mf-chat', 'mf-account'] })).toEqual(
      refusal,
    );
  }
  expect(await site.apps()).toEqual(before);
});

test.each([
  '../../shell/x.js',
  '/tmp/x.js',
  'a/b.js',
  'a\\b.js',
  '..',
  '.hidden.js',
  'entry.js.br',
  'release.json',
  'standalone',
])('an upload with a file named %j is refused, and writes nothing', async (name) => {
  const token = await tokenFor('mf-chat');
  const listing = async () => (await readdir(site.dataDir, { recursive: true })).sort();
  const before = await listing();
  const answer = await upload(token, 'mf-chat', ({ files }) => files.set(name, Buffer.from('x')));
  expect(answer).toEqual([422, expect.stringContaining('is not valid')]);
  expect(await listing()).toEqual(before);
});

test('an upload is bounded in size', async () => {
  const payload = JSON.stringify({ command: 'deploy', padding: 'x'.repeat(MAX_UPLOAD_BYTES) });
  expect(await send(await tokenFor('mf-chat'), payload)).toEqual([413, 'An upload may weigh 24 MB at most.']);
});

test.each([
  '{',
  'null',
  '{"command":"deploy","artifacts":[{"manifest":"[]","files":{}}]}',
  '{"command":"start"}',
])('the body %s gets a clear refusal', async (payload) => {
  expect(await send(await tokenFor('mf-chat'), payload)).toEqual([
    422,
    expect.stringMatching(/not (valid|a release command)/),
  ]);
});
