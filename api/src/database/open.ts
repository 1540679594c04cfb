import { checkDataDir } from '../data-dir';
import type { Settings } from '../settings';
import type { OpenDatabase } from './database';
import { openEmbeddedDatabase } from './embedded';
import { openPostgres } from './postgres';

/** PostgreSQL when DATABASE_URL is set, or else the embedded database; migrated, either way. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  report: (line: string) => void,
): Promise<OpenDatabase> {
  checkDataDir(dataDir);
  return databaseUrl ? openPostgres(databaseUrl, report) : openEmbeddedDatabase(dataDir, report);
}
