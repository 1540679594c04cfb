import { readSettings } from '@bouture/api/settings';
import { siteEdge } from '../edge/site-edge';
import { ReleaseStore } from '../releases/store';
import { serve } from './serve';

export async function start({ demo = false, apiOnly = false }): Promise<void> {
  const settings = readSettings(process.env);
  const store = new ReleaseStore(settings.dataDir);
  await serve({ settings, demo, edge: apiOnly ? undefined : siteEdge(store) });
}
