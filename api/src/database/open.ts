import { checkDataDir } from '../system/data-dir';
import type { PrintLine } from '../system/startup-error';
import { connectToPostgres, nameDatabase, queryOn, type DatabaseSettings } from './command-connection';
import type { OpenDatabase } from './database';
import { holdEmbedded, migrated } from './embedded';
import { openPostgres } from './postgres';
import { readProvenance, refuseNewer, stampVersion } from './version';

async function openEmbedded(settings: DatabaseSettings, print: PrintLine): Promise<OpenDatabase> {
  const whenInUse = `Another server is using the database in ${settings.dataDir}: stop it, or set DATA_DIR to another folder.`;
  const { client, close } = await holdEmbedded(settings.dataDir, whenInUse, print);
  try {
    refuseNewer(nameDatabase(settings), await readProvenance(queryOn(client)));
    const db = await migrated(client);
    await stampVersion(queryOn(client));
    return { db, embedded: queryOn(client), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openExternal(url: string, subject: string, print: PrintLine): Promise<OpenDatabase> {
  const { query, close } = await connectToPostgres(url);
  let database: OpenDatabase | undefined;
  try {
    refuseNewer(subject, await readProvenance(query));
    database = await openPostgres(url, print);
    await stampVersion(query);
    return database;
  } catch (error) {
    await database?.close();
    throw error;
  } finally {
    await close();
  }
}

/** PostgreSQL when DATABASE_URL is set, or else the embedded database; migrated, unless a newer version wrote it. */
export async function openDatabase(settings: DatabaseSettings, print: PrintLine): Promise<OpenDatabase> {
  checkDataDir(settings.dataDir);
  return settings.databaseUrl
    ? openExternal(settings.databaseUrl, nameDatabase(settings), print)
    : openEmbedded(settings, print);
}
