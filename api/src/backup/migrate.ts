// Drizzle's migrator goes to the end, in a transaction of its own. A restore must stop half-way, in its one.
import type { MigrationMeta } from 'drizzle-orm/migrator';
import { readProvenance, type Query } from '../database/version';
import { dropEverything } from './catalogue';

const JOURNAL = 'drizzle.__drizzle_migrations';

/** Leaves the database at exactly these migrations. If it was past them, it loses all that it held. */
export async function migrateTo(query: Query, migrations: MigrationMeta[]): Promise<void> {
  await query('create schema if not exists drizzle');
  await query(
    `create table if not exists ${JOURNAL} (id serial primary key, hash text not null, created_at bigint)`,
  );
  let applied = (await readProvenance(query)).migrations.length;
  if (applied > migrations.length) {
    await dropEverything(query);
    await query(`delete from ${JOURNAL}`);
    applied = 0;
  }
  for (const { sql, hash, folderMillis } of migrations.slice(applied)) {
    for (const statement of sql) await query(statement);
    await query(`insert into ${JOURNAL} (hash, created_at) values ($1, $2)`, [hash, folderMillis]);
  }
}
