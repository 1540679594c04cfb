import { only } from '../database/database';
import type { Query } from '../database/version';
import { listForeignKeys, listSequences, listTables, quote, type Table } from './catalogue';
import type { Manifest } from './format';

export interface RowLoader {
  /** What the backup holds and no migration makes: an operator's own tables and columns. */
  leftOut: string[];
  /** Returns how many rows it took. */
  load: (table: string, json: Buffer) => Promise<number>;
  finish: () => Promise<void>;
}

function insertInto({ name, columns }: Table, saved: string[]): string {
  const kept = columns.filter((column) => saved.includes(column.name));
  const values = kept.map((column) => `(saved ->> ${saved.indexOf(column.name)})::${column.type}`);
  return `with added as (
    insert into ${quote(name)} (${kept.map((column) => quote(column.name)).join()}) overriding system value
    select ${values.join()} from jsonb_array_elements($1::text::jsonb) as saved returning 1
  ) select count(*)::integer from added`;
}

/**
 * Empties the tables, which must be as the backup's migrations make them. Until `finish`, foreign keys and
 * triggers are off, so rows go in as they were and in any order. All of it belongs in one transaction.
 */
export async function startLoading(query: Query, manifest: Manifest): Promise<RowLoader> {
  const tables = await listTables(query);
  const names = tables.map(({ name }) => quote(name));
  const foreignKeys = await listForeignKeys(query);
  for (const { lift } of foreignKeys) await query(lift);
  for (const name of names) await query(`alter table ${name} disable trigger user`);
  await query(`truncate ${names.join()}`);

  const inserts = new Map<string, string>();
  const leftOut = [];
  for (const { name, columns } of manifest.tables) {
    const table = tables.find((other) => other.name === name);
    if (!table) {
      leftOut.push(name);
      continue;
    }
    inserts.set(name, insertInto(table, columns));
    const unknown = columns.filter((column) => !table.columns.some((other) => other.name === column));
    leftOut.push(...unknown.map((column) => `${name}.${column}`));
  }

  return {
    leftOut,
    async load(table, json) {
      const insert = inserts.get(table);
      return insert ? only(await query<{ count: number }>(insert, [json.toString()])).count : 0;
    },
    async finish() {
      for (const { putBack } of foreignKeys) await query(putBack);
      for (const name of names) await query(`alter table ${name} enable trigger user`);
      const sequences = await listSequences(query);
      for (const { name, last_value: value, is_called: isCalled } of manifest.sequences) {
        if (sequences.includes(name))
          await query('select setval($1::text::regclass, $2, $3)', [quote(name), value, isCalled]);
      }
      await query(`analyze ${names.join()}`);
    },
  };
}
