import type { RunningServer } from '@bouture/api';
import { readSettings } from '@bouture/api/settings';
import { startApiProxy } from '../../dev/api-proxy';
import { FOR_NGINX, siteEdge } from '../../edge/site-edge';
import { ReleaseStore } from '../../releases/store';

/** Composes the pages of the store in `dataDir` for nginx, from an API that has another store. */
export function startPageServer(dataDir: string, apiUrl: string): Promise<RunningServer> {
  return startApiProxy(readSettings({ PORT: '0' }), apiUrl, async (server) => {
    server.decorate('siteUrl', () => apiUrl);
    await server.register(siteEdge(new ReleaseStore(dataDir)), { prefix: FOR_NGINX });
  });
}
