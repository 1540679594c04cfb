import { checkDataDir } from '../data-dir';
import type { OpenDatabase } from './database';
import { holdEmbedded, migrated } from './embedded';
import { openPostgres } from './postgres';
import { nameDatabase, postgresSession, queryOn, type DatabaseSettings } from './session';
import { readProvenance, refuseNewer, stampVersion } from './version';

type Report = (line: string) => void;

async function openEmbedded(settings: DatabaseSettings, report: Report): Promise<OpenDatabase> {
  const whenInUse = `Another server is using the database in ${settings.dataDir}: stop it, or set DATA_DIR to another folder.`;
  const { client, close } = await holdEmbedded(settings.dataDir, whenInUse, report);
  try {
    refuseNewer(nameDatabase(settings), await readProvenance(queryOn(client)));
    const db = await migrated(client);
    await stampVersion(queryOn(client));
    return { db, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openExternal(url: string, subject: string, report: Report): Promise<OpenDatabase> {
  const { query, close } = await postgresSession(url);
  let database: OpenDatabase | undefined;
  try {
    refuseNewer(subject, await readProvenance(query));
    database = await openPostgres(url, report);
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
export async function openDatabase(settings: DatabaseSettings, report: Report): Promise<OpenDatabase> {
  checkDataDir(settings.dataDir);
  return settings.databaseUrl
    ? openExternal(settings.databaseUrl, nameDatabase(settings), report)
    : openEmbedded(settings, report);
}
