import { sql, type SQL } from 'drizzle-orm';

/** By the database's clock, on which all processes agree. */
export function nowPlus(milliseconds: number): SQL {
  return sql`now() + make_interval(secs => ${milliseconds / 1000})`;
}
