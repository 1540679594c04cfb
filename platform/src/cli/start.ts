import { checkDataDir } from '@bouture/api/data-dir';
import { readSettings } from '@bouture/api/settings';
import type { FastifyInstance } from 'fastify';
import { announceApi, expectOwnApi } from '../calls/target-api';
import { healthRoute } from '../edge/health-route';
import { personasRoute } from '../edge/personas-route';
import { releaseRoute } from '../edge/release-route';
import { otherSources } from '../edge/security-headers';
import { FOR_NGINX, siteEdge } from '../edge/site-edge';
import { measureReleases } from '../health/release-measures';
import { watchReleases } from '../health/watch-releases';
import { crawlerRoutes } from '../page/crawler-routes';
import { prebuiltFolders } from '../prebuilt';
import { openStore } from '../releases/open-store';
import { publishPrebuilt } from './publish-prebuilt';
import { serve } from './serve';

export async function start({ demo = false, apiOnly = false }): Promise<void> {
  const settings = readSettings(process.env);
  checkDataDir(settings.dataDir);
  const store = await openStore(settings, 'owner');
  await expectOwnApi(store);
  for (const line of await publishPrebuilt(store, prebuiltFolders())) console.log(line);
  const edge = async (root: FastifyInstance): Promise<void> => {
    const stopServing = store.serve((err) =>
      root.log.error({ err }, 'The releases of other machines could not be fetched'),
    );
    root.addHook('onClose', async () => {
      stopServing();
      await store.close();
    });
    measureReleases(root, store);
    await root.register(announceApi(store, console.log));
    await root.register(releaseRoute(store));
    await root.register(healthRoute(store));
    await root.register(watchReleases(store, settings.rateLimits));
    await root.register(personasRoute(demo));
    await root.register(crawlerRoutes(store));
    await root.register(siteEdge(store), { prefix: FOR_NGINX });
    if (!apiOnly) await root.register(siteEdge(store, otherSources(settings)));
  };
  await serve({ settings, demo, edge });
}
