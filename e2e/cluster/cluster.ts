import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startTestServer, type RunningServer } from '@bouture/platform/testing/server';
import { freePort, startNginx, startPostgres } from '@bouture/platform/testing/services';
import type { Site } from '../support/site-kind';

export interface Cluster extends Site {
  processes: [RunningServer, RunningServer];
  /** Starts a process that has ended again, on its port. */
  revive: (index: 0 | 1) => Promise<void>;
  restartPostgres: (meanwhile: () => Promise<void>) => Promise<void>;
}

/** nginx and two API processes, started at the same moment on an empty PostgreSQL server of their own. */
export async function startCluster(): Promise<Cluster> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bouture-'));
  await cp(process.env.E2E_DEPLOYED ?? '', dataDir, { recursive: true, verbatimSymlinks: true });
  const postgres = await startPostgres();
  const ports = [await freePort(), await freePort()];
  const nginx = await startNginx(dataDir, { API_UPSTREAM: ports.map((port) => `127.0.0.1:${port}`).join() });
  const env = { DATABASE_URL: postgres.url, PUBLIC_URL: nginx.url, TRUST_PROXY: 'true', RATE_LIMITS: 'on' };
  const running: RunningServer[] = [];
  const processes = running as Cluster['processes'];

  async function revive(index: 0 | 1): Promise<void> {
    const args = ['start', '--demo', '--api-only'];
    processes[index] = await startTestServer(dataDir, { args, env: { ...env, PORT: String(ports[index]) } });
  }

  async function close(): Promise<void> {
    await Promise.all([nginx, ...Object.values(running)].map(({ stop }) => stop()));
    await postgres.stop();
    await rm(dataDir, { recursive: true });
  }

  const failure = (await Promise.allSettled([revive(0), revive(1)])).find((one) => one.status === 'rejected');
  if (failure) {
    await close();
    throw failure.reason;
  }
  return {
    url: nginx.url,
    dataDir,
    settings: { DATA_DIR: dataDir },
    replaceStore: (swap) => Promise.resolve(swap()),
    processes,
    revive,
    restartPostgres: postgres.restart,
    async restart() {
      await Promise.all(([0, 1] as const).map((index) => processes[index].stop().then(() => revive(index))));
    },
    close,
  };
}
