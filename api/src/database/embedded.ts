import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { MIGRATIONS_FOLDER } from '../assets';
import { unwritable } from '../data-dir';
import { tryLock, type Unlock } from '../lock';
import { StartupError } from '../startup-error';
import type { OpenDatabase } from './database';

/** PGlite has no lock of its own, and two processes on one folder silently lose rows. */
function lock(dataDir: string): Unlock {
  let unlock: Unlock | undefined;
  try {
    unlock = tryLock(join(dataDir, 'database.lock'));
  } catch (cause) {
    throw unwritable(dataDir, cause);
  }
  if (unlock) return unlock;
  throw new StartupError(
    `Another server is using the database in ${dataDir}: stop it, or set DATA_DIR to another folder.`,
  );
}

/** A kill during PGlite's first start leaves a folder that never opens, so it gets its name last. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** Opens the database and applies the migrations that it lacks. */
export async function openPglite(options: PGliteOptions): Promise<OpenDatabase> {
  const client = await PGlite.create(options);
  const db = drizzle({ client, casing: 'snake_case' });
  try {
    await migrate(db, { migrationsFolder: MIGRATIONS_FOLDER });
  } catch (error) {
    await client.close();
    throw error;
  }
  return { db, close: () => client.close() };
}

export async function openEmbeddedDatabase(
  dataDir: string,
  report: (line: string) => void,
): Promise<OpenDatabase> {
  const unlock = lock(dataDir);
  try {
    const folder = join(dataDir, 'database');
    if (!existsSync(folder)) {
      report(`Creating the database in ${folder}`);
      await create(folder);
    }
    const { db, close } = await openPglite({ dataDir: folder });
    return { db, close: () => close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
