import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Refusal } from '../../refusal';
import { CHECKOUT } from '../processes';
import { freePort } from './free-port';
import { findProgram } from './programs';

const PACKAGES = 'nginx libnginx-mod-http-brotli-static gettext-base';

export interface Nginx {
  url: string;
  /** The access log, then the error log. */
  logs: () => Promise<string>;
  stop: () => Promise<void>;
}

/**
 * Runs `nginx/start.sh`, as Compose does, on a free loopback port. `env` gives it API_UPSTREAM and any other
 * of its variables.
 */
export async function startNginx(dataDir: string, env: Record<string, string>): Promise<Nginx> {
  const programs = [findProgram('nginx', PACKAGES, ['/usr/sbin']), findProgram('envsubst', PACKAGES)];
  const folder = await mkdtemp(join(tmpdir(), 'bouture-nginx-'));
  // Under root the workers are another user, and a temporary folder starts closed to others.
  for (const path of [folder, dataDir]) await chmod(path, 0o711);

  const address = `127.0.0.1:${await freePort()}`;
  const accessLog = join(folder, 'access.log');
  const child = spawn('/bin/sh', [join(CHECKOUT, 'nginx/start.sh')], {
    env: {
      PATH: [...programs.map((program) => dirname(program)), process.env.PATH].join(delimiter),
      LISTEN: address,
      SITE_DIR: join(dataDir, 'site'),
      ACCESS_LOG: accessLog,
      RUN_DIR: folder,
      ...env,
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text));
  const closed = once(child, 'close');
  const stop = async (): Promise<void> => {
    child.kill();
    await closed;
    await rm(folder, { recursive: true, force: true });
  };

  // nginx writes this file once it listens.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    if (await Promise.race([closed, setTimeout(20)])) {
      await stop();
      throw new Refusal(`nginx did not start; on Debian it needs the packages ${PACKAGES}.\n${errors}`);
    }
  }
  return { url: `http://${address}`, logs: async () => (await readFile(accessLog, 'utf8')) + errors, stop };
}
