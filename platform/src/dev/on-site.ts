import { createHash } from 'node:crypto';
import { checkAddress } from '@bouture/api/address';
import { isLoopback, readSettings } from '@bouture/api/settings';
import type { App } from '../build/project';
import { Refusal } from '../refusal';
import { startApiProxy } from './api-proxy';
import { deployedEdge } from './deployed-edge';
import { fetchDeployedPage, siteOrigin } from './deployed-site';
import { hotBuilds } from './hot-builds';
import { scratchFolder } from './scratch-folder';

/** A browser keeps a session for each port, so with a port for each site, no site is sent another's token. */
function portFor(origin: string): string {
  return String(31_000 + (createHash('sha256').update(origin).digest().readUInt16BE() % 1000));
}

/** Serves a deployed site on loopback, with these remotes local and hot reloading. */
export async function serveOnSite(remotes: App[], address: string): Promise<void> {
  if (remotes.some(({ isHost }) => isHost))
    throw new Refusal('--site runs a remote in the deployed shell: to work on the shell, leave --site out.');
  const origin = siteOrigin(address);
  const { PORT = '', SERVICES } = process.env;
  const settings = readSettings({ PORT: PORT.trim() || portFor(origin), SERVICES });
  await checkAddress(settings);
  await fetchDeployedPage(origin);

  const builds = await hotBuilds({ watched: remotes, scratch: scratchFolder() });
  const { url } = await startApiProxy(settings, origin, deployedEdge(origin, builds), { localOnly: true });
  const { protocol, hostname } = new URL(origin);
  const lines = [
    `\n${remotes.map(({ name }) => name).join(', ')} is running at ${url}`,
    `Everything else comes from ${origin}. Writes are real: what you post, send or delete here happens on that site.`,
    ...[...settings.teamServices].map(([name, { href }]) => `/api/services/${name} goes to ${href}`),
  ];
  if (protocol === 'http:' && !isLoopback(hostname))
    lines.push('Warning: your password and session travel unencrypted to that site. Use https.');
  console.log(lines.join('\n'));
}
