import { existsSync } from 'node:fs';
import type { MigrationMeta } from 'drizzle-orm/migrator';
import { withSite } from '../database/command-connection';
import { only } from '../database/database';
import { readProvenance, VERSION, type Query } from '../database/version';
import { PICTURE_SWEEP_LOCK } from '../services/pictures/lifecycle';
import { openPictureStore, type PictureStore } from '../services/pictures/store';
import { isDiskFull, noRoomFor } from '../system/disk-full';
import type { Settings } from '../system/settings';
import { StartupError } from '../system/startup-error';
import { writeArchive, type Entry } from './archive';
import { listSequences, listTables, prepareConnection, quote } from './catalogue';
import { FORMAT, manifestEntry, releaseEntry, rowsEntry, type Manifest, type Totals } from './format';
import { explainStorage } from './picture-transfer';
import { pictureEntries, refuseWrongStore } from './save-pictures';

const ROWS_AT_ONCE = 500;

async function describe(query: Query): Promise<Manifest> {
  const { version = VERSION, migrations } = await readProvenance(query);
  const tables = await listTables(query);
  // A migration that starts now waits, rather than change a table that is yet to be read.
  await query(`lock table ${tables.map(({ name }) => quote(name)).join()} in access share mode`);
  const sequences = [];
  for (const name of await listSequences(query)) {
    const state = await query<{ last_value: string; is_called: boolean }>(
      `select last_value::text, is_called from ${quote(name)}`,
    );
    sequences.push({ name, ...only(state) });
  }
  return {
    product: 'bouture',
    format: FORMAT,
    version,
    created_at: new Date().toISOString(),
    migrations,
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
    sequences,
  };
}

async function* databaseEntries(query: Query, store: PictureStore, totals: Totals): AsyncGenerator<Entry> {
  await query('begin isolation level repeatable read, read only');
  const manifest = await describe(query);
  await refuseWrongStore(query, store);
  yield manifestEntry(manifest);
  for (const { name, columns } of manifest.tables) {
    const texts = columns.map((column) => `${quote(column)}::text`).join();
    await query(
      `declare dump no scroll cursor for select to_json(array[${texts}])::text as json from only ${quote(name)}`,
    );
    for (let batch = 0; ; batch++) {
      const rows = (await query<{ json: string }>(`fetch ${ROWS_AT_ONCE} from dump`)).map(({ json }) => json);
      if (rows.length === 0) break;
      totals.rows += rows.length;
      yield rowsEntry(name, batch, rows);
    }
    await query('close dump');
  }
  await query('commit');
}

async function* siteEntries(
  query: Query,
  store: PictureStore,
  totals: Totals,
  releases?: AsyncIterable<Entry>,
): AsyncGenerator<Entry> {
  await prepareConnection(query);
  await query('select pg_advisory_lock($1)', [PICTURE_SWEEP_LOCK]);
  yield* databaseEntries(query, store, totals);
  yield* pictureEntries(store, totals);
  // This fails if the connection, and so the lock, was lost on the way.
  await query('select pg_advisory_unlock($1)', [PICTURE_SWEEP_LOCK]);
  for await (const release of releases ?? []) yield releaseEntry(release);
}

function explain(file: string, cause: unknown): unknown {
  const { syscall, code = '', path = file } = cause as NodeJS.ErrnoException;
  if (!syscall) return explainStorage(cause);
  if (isDiskFull(cause)) return noRoomFor(file, cause);
  const failure = path.startsWith(file) ? `write ${file}` : `read ${path}`;
  return new StartupError(`Cannot ${failure} (${code}): check its folder and your rights on it.`, { cause });
}

interface BackupOptions {
  /** One for each app, under its name. */
  releases?: AsyncIterable<Entry>;
  known?: MigrationMeta[];
}

/** Writes the site's rows, as of one instant, and its pictures. It changes nothing, and migrates nothing. */
export async function backUp(
  settings: Settings,
  file: string,
  { releases, known }: BackupOptions = {},
): Promise<Totals> {
  // Typing `backup` for `restore` must not cost the only copy.
  if (existsSync(file)) throw new StartupError(`${file} already exists: choose another name, or remove it.`);
  return withSite(
    settings,
    async (query) => {
      const totals = { rows: 0, pictureFiles: 0 };
      const entries = siteEntries(query, await openPictureStore(settings, 'command'), totals, releases);
      await writeArchive(file, entries).catch((error: unknown) => {
        throw explain(file, error);
      });
      return totals;
    },
    known,
  );
}
