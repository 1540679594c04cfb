import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** A PostgreSQL server on which tests may create databases. `npm run test:stack` sets it. */
export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL;

export interface ScratchDatabase {
  name: string;
  url: string;
  drop: () => Promise<void>;
}

/** Runs one statement on the test server: outside any scratch database, unless `url` names one. */
export async function administer(statement: string, url = TEST_DATABASE_URL): Promise<void> {
  if (!url) throw new Error('This test needs PostgreSQL: run it with `npm run test:stack`.');
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new database. `clauses` end its `create database` statement: `template other` copies one. */
export async function scratchDatabase(clauses = ''): Promise<ScratchDatabase> {
  const name = `bouture_test_${randomBytes(8).toString('hex')}`;
  await administer(`create database ${name} ${clauses}`);
  return {
    name,
    url: Object.assign(new URL(TEST_DATABASE_URL ?? ''), { pathname: name }).href,
    drop: () => administer(`drop database ${name} with (force)`),
  };
}
