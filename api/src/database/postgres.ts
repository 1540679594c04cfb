import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { MIGRATIONS_FOLDER } from '../system/assets';
import { StartupError, type PrintLine } from '../system/startup-error';
import { connectionOptions } from './connection-options';
import type { Database, OpenDatabase } from './database';
import { explainPostgres } from './postgres-errors';
import { WatchedPool } from './watched-pool';

/** Any number serves, as long as every version of the server takes the same one. */
export const MIGRATION_LOCK = 7_303_011;

const drizzleOn = (client: pg.PoolClient): Database => drizzle({ client, casing: 'snake_case' });

const byClient = new WeakMap<pg.PoolClient, Database>();

/** The same each time, so that a transaction finds the statements that were prepared on its connection. */
function drizzleFor(client: pg.PoolClient): Database {
  const db = byClient.get(client) ?? drizzleOn(client);
  byClient.set(client, db);
  return db;
}

/** Drizzle asks nothing of a client but `query`. Its own way with a pool leaks a connection whose `begin` fails. */
function databaseOn(pool: WatchedPool): Database {
  const query = (config: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> =>
    pool.lend((client) => client.query(config, values));
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- see above
  const db = drizzleOn({ query } as pg.PoolClient);
  db.transaction = (run, config) => pool.lend((client) => drizzleFor(client).transaction(run, config));
  return db;
}

async function prepare(url: string): Promise<void> {
  const client = new pg.Client(connectionOptions(url));
  // A lost connection fails the query under way as well.
  client.on('error', () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query<{ server_encoding: string }>('show server_encoding');
    if (rows[0]?.server_encoding !== 'UTF8') {
      throw new StartupError(
        'The database of DATABASE_URL cannot hold every character: create it with the encoding UTF8.',
      );
    }
    await client.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await migrate(drizzle({ client }), { migrationsFolder: MIGRATIONS_FOLDER });
  } finally {
    // The lock ends with its connection, as it does when the process is killed.
    await client.end();
  }
}

/** Connects and applies the missing migrations. Processes that start together take turns. */
export async function openPostgres(url: string, print: PrintLine): Promise<OpenDatabase> {
  try {
    await prepare(url);
  } catch (error) {
    throw error instanceof StartupError ? error : explainPostgres(url, error as Error);
  }
  const pool = new WatchedPool(url, print);
  return { db: databaseOn(pool), poolCounts: () => pool.counts(), close: () => pool.end() };
}
