import { once } from 'node:events';
import { createServer } from 'node:net';
import { jest } from '@jest/globals';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { administer, scratchDatabase } from '../testing/scratch-database';
import { openPostgres } from './postgres';
import { readSecret } from './site-values';
import { siteValues } from './tables';

let cleanUps = [];
const lines = [];

async function database(clauses) {
  const created = await scratchDatabase(clauses);
  cleanUps.push(created.drop);
  return created;
}

async function open(url) {
  const { db, close } = await openPostgres(url, (line) => lines.push(line));
  cleanUps.push(close);
  return db;
}

const changed = (url, parts) => Object.assign(new URL(url), parts).href;

/** Returns once every connection to the database has ended. */
const cutOff = ({ name }) =>
  administer(`select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${name}'`);

async function spinUntil(condition) {
  while (!condition()) await new Promise(setImmediate);
}

afterEach(async () => {
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  cleanUps = [];
  lines.length = 0;
});

test('a server that was quiet for an hour meets a burst with the connections that it had', async () => {
  const db = await open((await database()).url);
  async function burst() {
    const ask = () => db.execute(sql`select pg_backend_pid() as pid, pg_sleep(0.05)`);
    return (await Promise.all([ask(), ask(), ask()])).map(({ rows }) => rows[0].pid).sort();
  }
  jest.useFakeTimers({ advanceTimers: true });
  cleanUps.push(jest.useRealTimers);
  const before = await burst();
  jest.advanceTimersByTime(3_600_000);
  expect(await burst()).toEqual(before);
});

test('an operator starts six servers at once on an empty database, and they share one secret', async () => {
  const { url } = await database();
  const servers = await Promise.all(Array.from({ length: 6 }, () => open(url)));
  const secrets = await Promise.all(servers.map((db) => readSecret(db, 'push')));
  expect(new Set(secrets).size).toBe(1);
});

test('a server whose idle connections are cut says so, and answers the next visitor', async () => {
  const created = await database();
  const db = await open(created.url);
  await db.$count(siteValues);
  await cutOff(created);
  await spinUntil(() => lines.length > 0);
  expect(lines).toEqual([expect.stringMatching(/^A connection to PostgreSQL was lost/)]);
  expect(await db.$count(siteValues)).toBe(0);
});

test('a member whose connection is cut in mid-transaction gets an error, and nothing is half written', async () => {
  const created = await database();
  const db = await open(created.url);
  const writing = db.transaction(async (tx) => {
    await tx.insert(siteValues).values({ name: 'half', value: 'written' });
    await cutOff(created);
  });
  await expect(writing).rejects.toThrow(/^PostgreSQL is away/);
  expect(await db.$count(siteValues)).toBe(0);
});

test('members are still served after more transactions failed to begin than the pool has connections', async () => {
  const db = await open((await database()).url);
  for (let failures = 0; failures < 12; failures++) {
    const refused = db.transaction(() => Promise.resolve(), { isolationLevel: 'unheard of' });
    await expect(refused).rejects.toThrow(/Failed query: begin/);
  }
  expect((await db.transaction((tx) => tx.execute(sql`select 1 as one`))).rows).toEqual([{ one: 1 }]);
});

async function ownPort({ listening }) {
  const server = createServer((socket) => socket.resume().end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  if (listening) cleanUps.push(() => server.close());
  else await once(server.close(), 'close');
  return changed((await database()).url, { port });
}

async function withoutRights() {
  const { name, url } = await database();
  await administer(`create role ${name} login password 'a-guests-password'`);
  cleanUps.push(() => administer(`drop role ${name}`));
  return changed(url, { username: name, password: 'a-guests-password' });
}

async function withOtherTables() {
  const { url } = await database();
  const client = new pg.Client(url);
  await client.connect();
  await client.query('create table users (login text)').finally(() => client.end());
  return url;
}

test.each([
  [
    'a server that is down',
    () => ownPort({ listening: false }),
    /at 127\.0\.0\.1:\d+ does not answer: start it/,
  ],
  ['a port that is not PostgreSQL’s', () => ownPort({ listening: true }), /cannot be used \(.+\): check/],
  [
    'a wrong password',
    async () => changed((await database()).url, { password: 'not-the-right-one' }),
    /refuses this user or password/,
  ],
  [
    'a missing database',
    async () => changed((await database()).url, { pathname: 'missing' }),
    /no database of that name: create it/,
  ],
  ['a user without rights', withoutRights, /does not let this user create tables/],
  ['another program’s database', withOtherTables, /another program's tables/],
  [
    'a database in Latin-1',
    async () => (await database("template template0 encoding 'LATIN1' locale 'C'")).url,
    /encoding UTF8/,
  ],
])('an operator who names %s reads one sentence, without her password', async (_case, urlOf, sentence) => {
  const url = await urlOf();
  const error = await open(url).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'StartupError', message: expect.stringMatching(sentence) });
  expect(error.message).toMatch(/^[^\n]+\.$/);
  expect(error.message).not.toContain(new URL(url).password);
});
