import { searchListed } from '@bouture/api/announce-search';
import { CATEGORIES, PAGE_SIZE } from '@bouture/shared/contract';
import { drizzle } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import { Random } from '../data/random';
import { deepCursor } from '../lists/cases';

const ORDERS = [
  { sort: 'latest' },
  { sort: 'latest', cursor: deepCursor(new Random(1)) },
  { sort: 'oldest' },
  { sort: 'alphabetical' },
] as const;

/** By the path of each list, what the API's own code sends to the database. What it prepares keeps its name. */
export async function recordStatements(): Promise<Record<string, pg.QueryConfig>> {
  const statements: Record<string, pg.QueryConfig> = {};
  for (const order of ORDERS) {
    for (const category of [undefined, ...CATEGORIES]) {
      const query = new URLSearchParams({ ...order, ...(category && { category }) });
      const path = `/api/announces/accepted?${query.toString()}`;
      const record = ({ name, text }: pg.QueryConfig, values: unknown[]): Promise<object> => {
        if (statements[path]) throw new Error(`${path} runs several statements, and the bare route only one`);
        statements[path] = { name, text, values };
        return Promise.resolve({ rows: [] });
      };
      const db = drizzle({ client: { query: record } as unknown as pg.Client, casing: 'snake_case' });
      await searchListed(db, { ...order, category, size: PAGE_SIZE.announces });
    }
  }
  return statements;
}
