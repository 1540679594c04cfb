import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { MIGRATIONS_FOLDER } from '../system/assets';
import { unwritable } from '../system/data-dir';
import { renameDurably } from '../system/durable-file';
import { tryLock, type Unlock } from '../system/lock';
import { StartupError, type PrintLine } from '../system/startup-error';
import type { Database } from './database';
import { RecoveringPglite, startPglite } from './recovering-pglite';

export const embeddedFolder = (dataDir: string): string => join(dataDir, 'database');

/** Says how to reach the server that holds the database. Each holder starts by removing what a killed one left. */
export const channelFile = (dataDir: string): string => join(dataDir, 'commands.json');

export class DatabaseInUse extends StartupError {}

/** PGlite has no lock of its own, and two processes on one folder silently lose rows. */
function lock(dataDir: string, whenInUse: string): Unlock {
  let unlock: Unlock | undefined;
  try {
    unlock = tryLock(join(dataDir, 'database.lock'));
  } catch (cause) {
    throw unwritable(dataDir, cause);
  }
  if (unlock) return unlock;
  throw new DatabaseInUse(whenInUse);
}

/** A kill or a power cut during PGlite's first start leaves a folder that never opens, so it gets its name last. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  const discard = (): Promise<void> => rm(draft, { recursive: true, force: true });
  await discard();
  try {
    await mkdir(draft);
    await (await startPglite(draft)).close();
    await renameDurably(draft, folder);
  } finally {
    await discard();
  }
}

/** Applies the migrations that the database lacks. */
export async function migrated(client: PGlite | RecoveringPglite): Promise<Database> {
  const db = drizzle({ client: client as PGlite, casing: 'snake_case' });
  await migrate(db, { migrationsFolder: MIGRATIONS_FOLDER });
  return db;
}

/** Takes the database of DATA_DIR as it is, or creates a blank one. `whenInUse` is the refusal's sentence. */
export async function holdEmbedded(
  dataDir: string,
  whenInUse: string,
  print: PrintLine,
): Promise<{ client: RecoveringPglite; close: () => Promise<void> }> {
  const unlock = lock(dataDir, whenInUse);
  try {
    await rm(channelFile(dataDir), { force: true });
    const folder = embeddedFolder(dataDir);
    if (!existsSync(folder)) {
      print(`Creating the database in ${folder}`);
      await create(folder);
    }
    const client = await RecoveringPglite.open(folder);
    return { client, close: () => client.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
