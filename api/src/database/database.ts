import { sql, type SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Query } from './version';

/**
 * A connection or a transaction, on any driver.
 * PGlite has one connection: using the outer database inside a transaction deadlocks.
 */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface OpenDatabase {
  db: Database;
  /** Plain SQL on the embedded database, for the commands that cannot open it meanwhile. */
  embedded?: Query;
  /** On PostgreSQL, how many of the pool's connections are in each state, and how many calls wait for one. */
  poolCounts?: () => Record<'busy' | 'idle' | 'waiting', number>;
  close: () => Promise<void>;
}

/** The row of a statement that cannot return none. */
export function only<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}

/** The rows of a statement written by hand. Times come as text. */
export async function rowsOf<Row>(db: Database, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && (error.cause as { code?: string } | undefined)?.code === '23505';
}

/** By the database's clock, on which all processes agree. */
export function nowPlus(milliseconds: number): SQL {
  return sql`now() + make_interval(secs => ${milliseconds / 1000})`;
}
