import type { MigrationMeta } from 'drizzle-orm/migrator';
import { nameDatabase, withConnection } from '../database/command-connection';
import { MIGRATION_LOCK } from '../database/postgres';
import { knownMigrations, readProvenance, refuseNewer, stampVersion, type Query } from '../database/version';
import { openPictureStore } from '../services/pictures/store';
import { unwritable } from '../system/data-dir';
import type { Settings } from '../system/settings';
import { StartupError } from '../system/startup-error';
import { listTables, prepareConnection, quote } from './catalogue';
import { readBackup, verifyBackup, type Manifest, type Totals } from './format';
import { loadPictures } from './load-pictures';
import { startLoading } from './load-rows';
import { migrateTo } from './migrate';
import { explainStorage } from './picture-transfer';

export interface Restored extends Totals {
  createdAt: string;
  /** The tables and columns that an operator had added to the database. */
  leftOut: string[];
}

interface RestoreOptions {
  /** Runs just before the commit, and again if a restore that was killed is run again. */
  takeReleases?: (saved: Buffer[]) => Promise<void>;
  known?: MigrationMeta[];
}

/** All that Bouture keeps for people hangs on a row of one of these. A server fills others by itself. */
const MEMBERS_AND_CONTENT = ['users', 'articles', 'events', 'contact_submissions'];

/** A table that no migration names is the operator's own. */
function mayHoldData(table: string, known: MigrationMeta[]): boolean {
  const isBoutures = known.some(({ sql }) => sql.some((statement) => statement.includes(quote(table))));
  return !isBoutures || MEMBERS_AND_CONTENT.includes(table);
}

async function refuseOccupied(query: Query, settings: Settings, known: MigrationMeta[]): Promise<void> {
  const database = nameDatabase(settings);
  const cure = settings.databaseUrl ? 'set DATABASE_URL to an empty one' : 'set DATA_DIR to a new folder';
  const tables = (await listTables(query)).map(({ name }) => name);
  if (tables.length > 0 && (await readProvenance(query)).migrations.length === 0) {
    throw new StartupError(`${database} holds another program's tables: ${cure}.`);
  }
  const refuseData = async (): Promise<void> => {
    for (const name of tables.filter((table) => mayHoldData(table, known))) {
      if ((await query(`select 1 from ${quote(name)} limit 1`)).length === 0) continue;
      throw new StartupError(`${database} already holds data, which a restore never overwrites: ${cure}.`);
    }
  };
  // First without a lock, which would stall a site that was named by mistake.
  await refuseData();
  // A running server would go on signing with the secrets that the restore replaces.
  const servers = await query(
    `select 1 from pg_stat_activity where datname = current_database() and application_name in ('bouture', 'bouture-push')`,
  );
  if (servers.length > 0) {
    throw new StartupError(
      'A server is using the database of DATABASE_URL: stop it, then run this command again.',
    );
  }
  if (tables.length > 0) await query(`lock table ${tables.map(quote).join()}`);
  await refuseData();
}

async function loadRows(
  query: Query,
  file: string,
  manifest: Manifest,
): Promise<Omit<Restored, 'pictureFiles'> & { releases: Buffer[] }> {
  const { leftOut, load, finish } = await startLoading(query, manifest);
  let rows = 0;
  const releases = [];
  for await (const part of readBackup(file)) {
    if (part.kind === 'rows') rows += await load(part.table, part.bytes);
    if (part.kind === 'release') releases.push(part.bytes);
  }
  await finish();
  return { rows, releases, leftOut, createdAt: manifest.created_at };
}

/**
 * Checks the whole file, then fills an empty database in one transaction: the backup's migrations, its rows,
 * the later migrations. That commits after the last picture, so a restore that is killed can be run again.
 */
export async function restore(
  settings: Settings,
  file: string,
  { takeReleases, known = knownMigrations() }: RestoreOptions = {},
): Promise<Restored> {
  const manifest = await verifyBackup(file);
  refuseNewer(file, manifest, known);
  const store = await openPictureStore(settings, 'command');
  return withConnection(
    settings,
    async (query) => {
      await prepareConnection(query);
      await query('begin');
      // No server starts during a restore, and two restores take turns.
      await query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await refuseOccupied(query, settings, known);
      await migrateTo(query, known.slice(0, manifest.migrations.length));
      const { releases, ...loaded } = await loadRows(query, file, manifest);
      await migrateTo(query, known);
      await stampVersion(query);
      const pictureFiles = await loadPictures(store, file).catch((error: unknown) => {
        throw (error as NodeJS.ErrnoException).syscall
          ? unwritable(settings.dataDir, error)
          : explainStorage(error);
      });
      if (releases.length > 0) await takeReleases?.(releases);
      await query('commit');
      return { ...loaded, pictureFiles };
    },
    known,
  );
}
