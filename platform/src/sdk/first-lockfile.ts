import { spawnSync } from 'node:child_process';
import type { Sdk } from './sdk';

/** The registry that npm is set to here, without its credentials. */
function registry(): string | undefined {
  const { stdout } = spawnSync('npm config get registry --no-workspaces', { shell: true, encoding: 'utf8' });
  if (!URL.canParse(stdout)) return undefined;
  const { origin, pathname } = new URL(stdout);
  return origin + pathname.replace(/\/$/, '');
}

/** The first install adds the SDK to this lockfile, and drops what the project does not need. */
export function firstLockfile(app: string, { locked }: Sdk): object {
  const base = registry();
  const entries = Object.entries(locked).map(([path, entry]): [string, object] => {
    const name = entry.name ?? path.replace(/.*node_modules\//, '');
    // Without the address, npm would download each package's whole history first, which takes minutes.
    const resolved = base && `${base}/${name}/-/${name.replace(/.*\//, '')}-${entry.version}.tgz`;
    return [path, { ...entry, resolved }];
  });
  return { name: app, lockfileVersion: 3, packages: { '': {}, ...Object.fromEntries(entries) } };
}
