// The production form of a site: nginx, in front of `bouture start --api-only`, on PostgreSQL.
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startTestServer } from '@bouture/platform/testing/server';
import { freePort, scratchDatabase, startNginx } from '@bouture/platform/testing/services';
import type { Site } from './site-kind';

const args = ['start', '--demo', '--api-only'];

/** Seeds the database that each site copies. Its pictures land in `dataDir`. */
export async function seedStack(dataDir: string): Promise<() => Promise<void>> {
  const { name, url, drop } = await scratchDatabase();
  await (await startTestServer(dataDir, { args, env: { DATABASE_URL: url } })).stop();
  process.env.E2E_TEMPLATE_DATABASE = name;
  return drop;
}

export async function startStackSite(deployed: string): Promise<Site> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bouture-'));
  await cp(deployed, dataDir, { recursive: true, verbatimSymlinks: true });
  const database = await scratchDatabase(`template ${process.env.E2E_TEMPLATE_DATABASE ?? ''}`);
  const PORT = String(await freePort());
  const nginx = await startNginx(dataDir, { API_UPSTREAM: `127.0.0.1:${PORT}` });
  const env = { PORT, DATABASE_URL: database.url, PUBLIC_URL: nginx.url, TRUST_PROXY: 'true' };
  let api = await startTestServer(dataDir, { args, env });
  return {
    url: nginx.url,
    dataDir,
    async restart() {
      await api.stop();
      api = await startTestServer(dataDir, { args, env });
    },
    async close() {
      await nginx.stop();
      await api.stop();
      await database.drop();
      await rm(dataDir, { recursive: true });
    },
  };
}
