import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import Fastify from 'fastify';
import { integrityOf } from '../releases/manifest';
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
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.close());

const tokenFor = (app, options = {}) => site.run({ command: 'token', app, ...options });
const inDays = (days) => new Date(Date.now() + days * 24 * 60 * 60 * 1000).toISOString();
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
  expect((await upload(JSON.parse(kept).at(-1).hash, 'mf-chat', 'three'))[0]).toBe(401);
});

test('a token is good for its own app only', async () => {
  const token = await tokenFor('mf-chat');
  const before = await site.apps();
  const refusal = [403, 'This deploy token is good for mf-chat only, not for mf-account.'];
  const artifacts = [await site.build('mf-chat', 'two'), await site.build('mf-account', 'two')];
  expect(await send(token, encodeOperation({ command: 'deploy', artifacts }))).toEqual(refusal);
  for (const command of [
    'promote',
    'rollback',
    'remove',
    'discard',
    'discard-preview',
    'token',
    'tokens',
    'revoke',
    'prune',
    'releases',
  ]) {
    expect(
      await send(token, { command, name: 'default', app: 'mf-account', apps: ['mf-chat', 'mf-account'] }),
    ).toEqual(refusal);
  }
  expect(await site.apps()).toEqual(before);
});

test("a pull request's CI deploys a preview, gets its links, and discards it", async () => {
  const made = await runBouture(['token', 'mf-chat', '--preview-only', '--expires', '90d'], {
    DATA_DIR: site.dataDir,
  });
  const token = made.output.trim();
  const folder = await site.save(await site.build('mf-chat', 'two'));
  expect((await fromCi(token, 'check', 'mf-chat', '--from', folder)).code).toBe(0);
  const { output } = await fromCi(token, 'deploy', 'mf-chat', '--from', folder, '--preview', 'PR 12');
  expect(output.split('\n')).toEqual([
    expect.stringMatching(/^mf-chat \w+ is the preview pr-12 until .* UTC$/),
    `In the site: ${url}/conversations?pin=mf-chat@pr-12`,
    `Standalone: ${url}/releases/mf-chat/pr-12/standalone/`,
    '',
  ]);
  expect(JSON.parse((await fromCi(token, 'releases', '--json')).output)).toContainEqual(
    expect.objectContaining({ status: 'preview', preview: 'pr-12', expires_at: expect.any(String) }),
  );
  expect(await fromCi(token, 'discard', 'mf-chat', '--preview', 'PR 12')).toEqual({
    code: 0,
    output: 'The preview pr-12 of mf-chat is discarded\n',
  });
});

test('a preview-only token can do nothing else, and replaces no other token', async () => {
  const full = await tokenFor('mf-chat');
  const token = await tokenFor('mf-chat', { previewOnly: true });
  await site.deploy('mf-chat', 'staged', { percent: 0 });
  const before = await site.store.readLedger();
  const refusal = [403, expect.stringContaining('"previews" is preview-only')];
  const artifacts = [await site.build('mf-chat', 'two')];
  for (const percent of [undefined, 0, 10])
    expect(await send(token, encodeOperation({ command: 'deploy', artifacts, percent }))).toEqual(refusal);
  for (const command of [
    'promote',
    'rollback',
    'remove',
    'discard',
    'token',
    'custom-token',
    'tokens',
    'revoke',
    'prune',
  ]) {
    const payload = { command, app: 'mf-chat', apps: ['mf-chat'], name: 'default', previewOnly: true };
    expect(await send(token, payload)).toEqual(refusal);
  }
  expect(await site.store.readLedger()).toEqual(before);
  expect((await send(full, { command: 'releases' }))[0]).toBe(200);
});

test('an app has several tokens, which are listed, and revoked one by one', async () => {
  const first = await tokenFor('mf-chat');
  await tokenFor('mf-account');
  const second = (await fromCi(first, 'token', 'mf-chat', '--name', 'GitHub CI')).output.trim();
  await expect(tokenFor('mf-chat', { name: 'github-ci' })).rejects.toThrow(
    'has a token named github-ci already',
  );
  expect((await fromCi(second, 'revoke', 'mf-chat', 'Default')).output).toBe(
    'The token default of mf-chat is revoked; those that it issued still work: github-ci\n',
  );
  expect(await send(first, { command: 'releases' })).toEqual([
    401,
    expect.stringContaining('"default" of mf-chat was revoked'),
  ]);
  const { output } = await fromCi(second, 'tokens', '--json');
  expect(JSON.parse(output)).toMatchObject([
    { name: 'default', kind: 'full', status: 'revoked', issued_by: null },
    { name: 'github-ci', kind: 'full', status: 'active', issued_by: 'default', expires_at: null },
  ]);
  expect(output).not.toContain('sha256');
});

test('a token that expires issues none that outlives it, and is told when it has expired', async () => {
  const expiresAt = inDays(2);
  const token = await tokenFor('mf-chat', { name: 'ci', expiresAt });
  const issue = (end) => send(token, { command: 'token', app: 'mf-chat', expiresAt: end });
  for (const end of [undefined, inDays(3)])
    expect(await issue(end)).toEqual([422, expect.stringContaining('cannot issue one that outlives it')]);
  expect(await issue(inDays(-1))).toEqual([422, expect.stringContaining('is past')]);
  expect((await issue(expiresAt))[0]).toBe(200);
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(expiresAt));
  expect(await issue(expiresAt)).toEqual([401, expect.stringContaining('"ci" of mf-chat expired on')]);
});

test('a token that version 1.0.0 stored works beside new ones, until the default one is replaced', async () => {
  await mkdir(join(site.store.root, 'tokens'));
  await writeFile(join(site.store.root, 'tokens/mf-chat'), integrityOf('bouture_old'));
  expect((await upload('bouture_old', 'mf-chat', 'two'))[0]).toBe(200);
  await tokenFor('mf-chat', { name: 'ci' });
  expect(await site.run({ command: 'tokens' })).toMatch(/mf-chat +default +full +active +- +- +never/);
  expect((await send('bouture_old', { command: 'releases' }))[0]).toBe(200);
  await tokenFor('mf-chat');
  expect((await send('bouture_old', { command: 'releases' }))[0]).toBe(401);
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
