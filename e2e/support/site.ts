import { cp } from 'node:fs/promises';
import { startTestServer, throwawayData } from '@bouture/platform/testing/server';
import { ON_STACK, type Site } from './site-kind';
import { startStackSite } from './stack';

export type { Site };

/** The production builds on a real server, with demo data that nothing else uses. */
export async function startSite(): Promise<Site> {
  const deployed = process.env.E2E_DEPLOYED ?? '';
  if (ON_STACK) return startStackSite(deployed);

  const { dataDir, remove } = await throwawayData();
  await cp(deployed, dataDir, { recursive: true, verbatimSymlinks: true });
  let server = await startTestServer(dataDir);
  const { url } = server;
  return {
    url,
    dataDir,
    settings: { DATA_DIR: dataDir },
    replaceStore: (swap) => Promise.resolve(swap()),
    async restart() {
      await server.stop();
      server = await startTestServer(dataDir, { env: { PORT: new URL(url).port } });
    },
    close: () => server.stop().then(remove),
  };
}
