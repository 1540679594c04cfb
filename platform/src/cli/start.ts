import { checkDataDir } from '@bouture/api/data-dir';
import { readSettings } from '@bouture/api/settings';
import type { FastifyInstance } from 'fastify';
import { announceApi, expectOwnApi } from '../calls/target-api';
import { healthRoute } from '../edge/health-route';
import { personasRoute } from '../edge/personas-route';
import { releaseRoute } from '../edge/release-route';
import { siteEdge } from '../edge/site-edge';
import { watchReleases } from '../health/watch-releases';
import { pageRoutes } from '../page/page-routes';
import { prebuiltFolders } from '../prebuilt';
import { ReleaseStore } from '../releases/store';
import { publishPrebuilt } from './publish-prebuilt';
import { serve } from './serve';

export async function start({ demo = false, apiOnly = false }): Promise<void> {
  const settings = readSettings(process.env);
  checkDataDir(settings.dataDir);
  const store = new ReleaseStore(settings.dataDir);
  await expectOwnApi(store);
  for (const line of await publishPrebuilt(store, prebuiltFolders())) console.log(line);
  const edge = async (root: FastifyInstance): Promise<void> => {
    await root.register(announceApi(store, console.log));
    await root.register(releaseRoute(store));
    await root.register(healthRoute(store));
    await root.register(watchReleases(store, settings.rateLimits));
    await root.register(personasRoute(demo));
    await root.register(pageRoutes(store));
    if (!apiOnly) await root.register(siteEdge(store, settings.pusher?.cluster));
  };
  await serve({ settings, demo, edge });
}
