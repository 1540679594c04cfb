import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { MIGRATIONS_FOLDER } from '../assets';
import { StartupError } from '../startup-error';
import type { Database, OpenDatabase } from './database';
import { explainPostgres } from './postgres-errors';

/** Any number serves, as long as every version of the server takes the same one. */
const MIGRATION_LOCK = 7_303_011;
const CONNECT_MILLISECONDS = 5000;

const drizzleOn = (client: pg.Pool | pg.PoolClient): Database => drizzle({ client, casing: 'snake_case' });

function createPool(url: string, report: (line: string) => void): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'bouture',
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
    keepAlive: true,
  });
  // An 'error' that nobody hears ends the process. The pool emits those of idle connections; one that is
  // lent out emits its own, and its borrower learns of it from her query.
  pool.on('error', (error) => report(`A connection to PostgreSQL was lost: ${error.message}`));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** Drizzle never gives back a connection whose `begin` fails, so a few outages would empty the pool for good. */
function databaseOn(pool: pg.Pool): Database {
  const db = drizzleOn(pool);
  db.transaction = async (run, config) => {
    const client = await pool.connect();
    try {
      return await drizzleOn(client).transaction(run, config);
    } finally {
      client.release();
    }
  };
  return db;
}

async function prepare(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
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
    client.release(true);
  }
}

/** Connects and applies the missing migrations. Processes that start together take turns. */
export async function openPostgres(url: string, report: (line: string) => void): Promise<OpenDatabase> {
  const pool = createPool(url, report);
  try {
    await prepare(pool);
  } catch (error) {
    await pool.end();
    throw error instanceof StartupError ? error : explainPostgres(url, error as Error);
  }
  return { db: databaseOn(pool), close: () => pool.end() };
}
