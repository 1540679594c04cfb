// The production form of a site: nginx, in front of `bouture start --api-only`, on PostgreSQL, S3 and SMTP.
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startTestServer } from '@bouture/platform/testing/server';
import {
  administer,
  freePort,
  scratchBucket,
  scratchDatabase,
  startMailpit,
  startNginx,
} from '@bouture/platform/testing/services';
import type { Site } from './site-kind';

const args = ['start', '--demo', '--api-only'];

/** Seeds the database that each site copies. All share its bucket, since no picture’s name is used twice. */
export async function seedStack(): Promise<() => Promise<void>> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bouture-'));
  const { name, url, drop } = await scratchDatabase();
  const bucket = await scratchBucket();
  await (await startTestServer(dataDir, { args, env: { DATABASE_URL: url, ...bucket } })).stop();
  await rm(dataDir, { recursive: true });
  process.env.E2E_BUCKET = JSON.stringify(bucket);
  process.env.E2E_TEMPLATE_DATABASE = name;
  return drop;
}

export async function startStackSite(deployed: string): Promise<Site> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bouture-'));
  await cp(deployed, dataDir, { recursive: true, verbatimSymlinks: true });
  const database = await scratchDatabase(`template ${process.env.E2E_TEMPLATE_DATABASE ?? ''}`);
  const PORT = String(await freePort());
  const nginx = await startNginx(dataDir, { API_UPSTREAM: `127.0.0.1:${PORT}` });
  const mailpit = await startMailpit();
  const env = {
    ...(JSON.parse(process.env.E2E_BUCKET ?? '') as Record<string, string>),
    SMTP_URL: mailpit.smtpUrl,
    MAIL_FROM: 'Bouture <hello@example.org>',
    PORT,
    DATABASE_URL: database.url,
    PUBLIC_URL: nginx.url,
    TRUST_PROXY: 'true',
  };
  let api = await startTestServer(dataDir, { args, env });
  return {
    url: nginx.url,
    dataDir,
    mailpitUrl: mailpit.url,
    settings: { ...env, DATA_DIR: dataDir },
    async replaceStore(swap) {
      await api.stop();
      swap();
      await administer('drop schema bouture_releases cascade', database.url);
      api = await startTestServer(dataDir, { args, env });
    },
    async restart() {
      await api.stop();
      api = await startTestServer(dataDir, { args, env });
    },
    async close() {
      await nginx.stop();
      await api.stop();
      await mailpit.stop();
      await database.drop();
      await rm(dataDir, { recursive: true });
    },
  };
}
