import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { lineTo } from '../testing/line';
import { administer, scratchDatabase } from '../testing/scratch-database';
import { isDatabaseAway } from './away';
import { openPostgres } from './postgres';

let database, line, db, close;

const outcome = (work) =>
  work.then(
    () => 'answered',
    (error) => (isDatabaseAway(error) ? 'away' : 'fault'),
  );
const ask = () => outcome(db.execute(sql`select 1`));

/** More calls than the pool has connections, half of them transactions. */
async function crowd(statement = sql`select 1`) {
  const calls = Array.from({ length: 15 }, () => [
    db.execute(statement),
    db.transaction((tx) => tx.execute(statement)),
  ]);
  return new Set(await Promise.all(calls.flat().map(outcome)));
}

async function expectRecovery() {
  while ((await ask()) === 'away') await setTimeout(20);
  expect(await crowd()).toEqual(new Set(['answered']));
}

beforeEach(async () => {
  database = await scratchDatabase();
  line = await lineTo(database.url);
  ({ db, close } = await openPostgres(line.url, () => undefined));
  await crowd();
});

afterEach(async () => {
  await close();
  line.close();
  await database.drop();
});

test('members are told that the database is away when its connections break in mid-query, then served', async () => {
  const waiting = crowd(sql`select pg_sleep(30)`);
  await new Promise(setImmediate);
  line.set('cut');
  expect(await waiting).toEqual(new Set(['away']));
  line.set('up');
  await expectRecovery();
});

test('members are told so when it hangs, the later ones without any wait, then served', async () => {
  line.set('hung');
  expect(await crowd()).toEqual(new Set(['away']));
  expect(await Promise.race([ask(), new Promise(setImmediate)])).toBe('away');
  line.set('up');
  await expectRecovery();
});

test('members are told so when it ends their connections and takes no new one, then served', async () => {
  await administer(`alter database ${database.name} allow_connections false`);
  const waiting = crowd(sql`select pg_sleep(30)`);
  await administer(
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${database.name}'`,
  );
  expect(await waiting).toEqual(new Set(['away']));
  await administer(`alter database ${database.name} allow_connections true`);
  await expectRecovery();
});

test('a member who finds no free connection is told so, and the slow queries that hold them finish', async () => {
  const slow = Array.from({ length: 10 }, () => outcome(db.execute(sql`select pg_sleep(6)`)));
  expect(await ask()).toBe('away');
  expect(new Set(await Promise.all(slow))).toEqual(new Set(['answered']));
});

test('an operator is not told that the database is away when a query is at fault', async () => {
  expect(await crowd(sql`select 1 / 0`)).toEqual(new Set(['fault']));
});
