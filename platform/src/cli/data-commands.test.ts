import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { demoLogin, runBouture, spawnBouture, startTestServer, throwawayData } from '../testing/server';

let data;

beforeAll(async () => {
  data = await throwawayData();
}, 240_000);

afterAll(() => data.remove());

test('an operator backs a site up, has her restore killed, runs it again, and finds her moderator', async () => {
  const file = join(data.dataDir, 'site.tar.gz');
  const saved = await runBouture(['backup', file], { DATA_DIR: data.dataDir });
  expect(saved).toEqual({
    code: 0,
    output: expect.stringMatching(/^Saved \d+ rows and \d+ picture files to /),
  });

  const env = { DATA_DIR: join(data.dataDir, 'restored') };
  const { child } = spawnBouture(['restore', file], env);
  const closed = once(child, 'close');
  // By then every row is in, and nothing is committed.
  while (!existsSync(join(env.DATA_DIR, 'pictures')) && child.exitCode === null) await setTimeout(2);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);

  const totals = /\d+ rows and \d+ picture files/.exec(saved.output)[0];
  expect(await runBouture(['restore', file], env)).toEqual({
    code: 0,
    output: expect.stringContaining(`Restored ${totals}`),
  });
  const pictures = async (folder) => (await readdir(join(folder, 'pictures'), { recursive: true })).sort();
  expect(await pictures(env.DATA_DIR)).toEqual(await pictures(data.dataDir));
  expect(await runBouture(['moderator', 'iris@example.org', '--revoke'], env)).toEqual({
    code: 0,
    output: 'iris@example.org is no longer a moderator.\n',
  });
}, 240_000);

test('an operator names a moderator while the server runs, after it is killed, and once it is back', async () => {
  // Longer than the path of a Unix socket may be.
  const env = { DATA_DIR: join(data.dataDir, 'données '.repeat(20).trim()) };
  await cp(join(data.dataDir, 'database'), join(env.DATA_DIR, 'database'), { recursive: true });
  const start = () => startTestServer(env.DATA_DIR, { args: ['start', '--demo', '--api-only'] });
  const moderator = (...args) => runBouture(['moderator', ...args], env);
  const done = (state) => ({ code: 0, output: `iris@example.org is ${state} a moderator.\n` });
  const roleOn = async (server) => (await demoLogin(server, 'iris')).user.role;
  const channel = join(env.DATA_DIR, 'commands.json');

  let server = await start();
  try {
    expect(await moderator('iris@example.org', '--revoke')).toEqual(done('no longer'));
    expect(await moderator('nobody@example.org')).toEqual({
      code: 1,
      output: expect.stringContaining('No member has the address "nobody@example.org"'),
    });

    expect((await stat(channel)).mode & 0o777).toBe(0o600);
    const { url } = JSON.parse(await readFile(channel, 'utf8'));
    const withoutSecret = await fetch(`${url}/moderator`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${'0'.repeat(64)}` },
      body: JSON.stringify({ address: 'iris@example.org', grant: true }),
    });
    expect([withoutSecret.status, await roleOn(server)]).toEqual([401, 'member']);

    await server.stop('SIGKILL');
    server = await start();
    expect(await moderator('iris@example.org')).toEqual(done('now'));
    expect(await roleOn(server)).toBe('moderator');
  } finally {
    await server.stop('SIGKILL');
  }
  expect(await moderator('iris@example.org')).toEqual(done('already'));
  expect(existsSync(channel)).toBe(false);
}, 240_000);
