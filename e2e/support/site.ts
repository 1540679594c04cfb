import { cp } from 'node:fs/promises';
import { startTestServer, throwawayData, type TestServer } from '@bouture/platform/testing/server';

export interface Site extends TestServer {
  /** Stops the server, and starts it again on the same port and data. */
  restart: () => Promise<void>;
  close: () => Promise<void>;
}

/** The production builds on a real server, with demo data that nothing else uses. */
export async function startSite(): Promise<Site> {
  const { dataDir, remove } = await throwawayData();
  await cp(process.env.E2E_DEPLOYED ?? '', dataDir, { recursive: true, verbatimSymlinks: true });
  let server = await startTestServer(dataDir);
  const { url } = server;
  return {
    url,
    dataDir,
    async restart() {
      await server.stop();
      server = await startTestServer(dataDir, { env: { PORT: new URL(url).port } });
    },
    close: () => server.stop().then(remove),
  };
}
