import type { Settings } from '@bouture/api/settings';
import { Refusal } from '../refusal';
import { MIRROR_FILE } from './shared/mirror-file';
import { ReleaseStore } from './store';

export type StoreSettings = Pick<Settings, 'dataDir' | 'databaseUrl' | 's3'>;

/**
 * The store that the settings name, up to date: in S3 and PostgreSQL when they have both, and else in the folder.
 * The `owner`'s settings are the site's. A `command` with others would change one machine's copy, and is refused.
 */
export async function openStore(
  { dataDir, databaseUrl, s3 }: StoreSettings,
  role: 'owner' | 'command',
): Promise<ReleaseStore> {
  if (databaseUrl && s3) {
    const { SharedStore } = await import('./shared/shared-store');
    const shared = new SharedStore({ dataDir, databaseUrl, s3 }, role === 'owner', console.error);
    await shared.refresh().catch(async (error: unknown) => {
      await shared.close();
      throw error;
    });
    return shared;
  }
  const store = new ReleaseStore(dataDir);
  if ((await store.records.read(MIRROR_FILE)) === undefined) return store;
  if (role === 'command') {
    throw new Refusal(
      `${store.root} is a copy of a store in S3 and PostgreSQL: give this command the server's DATABASE_URL and S3_ settings. To keep the releases on this machine alone, delete its file "${MIRROR_FILE}".`,
    );
  }
  await store.records.remove(MIRROR_FILE);
  return store;
}
