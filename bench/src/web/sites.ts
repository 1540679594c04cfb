import { execFile } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { listApps } from '@bouture/platform/build';
import { CHECKOUT, runBouture, startTestServer, throwawayData } from '@bouture/platform/testing/server';
import type { TestServer } from '@bouture/platform/testing/server';
import { freePort, startNginx, startPageServer } from '@bouture/platform/testing/services';
import { atTeardown, scratchFolder } from '../teardown';

export const BUILDS = ['shipped', 'monolith', 'default'] as const;
export type Build = (typeof BUILDS)[number];
export const APPS = listApps(CHECKOUT).map(({ name }) => name);

export interface Sites {
  /** The server of `npm start`, which can also serve the shipped site by itself. */
  api: TestServer;
  /** Builds and serves a site on first use. */
  originOf: (build: Build) => Promise<string>;
  /** The hash by which Chromium trusts the sites' certificate, and so caches what they serve. */
  keyHash: string;
}

const execute = promisify(execFile);

export async function deploy(apps: string[], dataDir: string, checkout?: string): Promise<void> {
  const { code, output } = await runBouture(['deploy', ...apps], { DATA_DIR: dataDir }, checkout);
  if (code !== 0) throw new Error(output);
}

export async function buildComparison(build: Build, dataDir: string): Promise<void> {
  const script = fileURLToPath(new URL('builds/build.ts', import.meta.url));
  await execute(process.execPath, ['--import', 'tsx', script, build, CHECKOUT, dataDir]);
}

async function makeCertificate(): Promise<{ directives: string; keyHash: string }> {
  const folder = await scratchFolder();
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem';
  await execute('openssl', request.split(' '), { cwd: folder });
  const { publicKey } = new X509Certificate(await readFile(join(folder, 'cert.pem')));
  return {
    directives: `ssl_certificate ${folder}/cert.pem; ssl_certificate_key ${folder}/key.pem`,
    keyHash: createHash('sha256')
      .update(publicKey.export({ type: 'spki', format: 'der' }))
      .digest('base64'),
  };
}

/** One API on demo content, and for each build the production nginx in front of it, with HTTP/2. */
export async function startSites(): Promise<Sites> {
  const data = await throwawayData();
  atTeardown(data.remove);
  console.log('Building: shipped');
  await deploy(APPS, data.dataDir);
  const api = await startTestServer(data.dataDir, { args: ['start', '--demo'] });
  atTeardown(api.stop);
  const { directives, keyHash } = await makeCertificate();

  async function serve(build: Build): Promise<string> {
    const dataDir = build === 'shipped' ? data.dataDir : await scratchFolder();
    if (build !== 'shipped') {
      console.log(`Building: ${build}`);
      await buildComparison(build, dataDir);
    }
    const pages = build === 'shipped' ? undefined : await startPageServer(dataDir, api.url);
    if (pages) atTeardown(pages.close);
    const address = `127.0.0.1:${await freePort()}`;
    const nginx = await startNginx(dataDir, {
      API_UPSTREAM: new URL((pages ?? api).url).host,
      LISTEN: `${address} ssl http2; ${directives}`,
    });
    atTeardown(nginx.stop);
    return `https://${address}`;
  }

  const origins: Partial<Record<Build, Promise<string>>> = {};
  return { api, keyHash, originOf: (build) => (origins[build] ??= serve(build)) };
}
