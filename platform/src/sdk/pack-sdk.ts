import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { filesUnder } from '../build/fingerprint';
import { listApps, readPackageJson, readRemoteConfig, type PackageJson } from '../build/project';
import { RESERVED } from '../releases/compatibility';
import type { Sdk } from './sdk';

/** The API is among them because a remote is developed and tested against the real one. */
const WORKSPACES = ['shared', 'platform', 'api'];

/** What a project's own files import, and what its scripts run. */
const PINNED = [
  ...['react', 'react-dom', 'react-intl', 'styled-components', 'jotai', 'lucide-react'],
  ...['@testing-library/dom', '@testing-library/jest-dom', '@testing-library/react'],
  ...['@types/jest', '@types/node', '@types/react', '@types/react-dom'],
  ...['@jest/globals', '@typescript/native', 'eslint', 'jest', 'prettier', 'typescript', 'webpack'],
];

/** The standalone frame answers this first segment itself. */
const FRAME_SEGMENT = 'slots';

type Locked = Sdk['locked'];

const isOurs = (name: string): boolean => name.startsWith('@bouture/');

function pinned(names: string[], locked: Locked): Record<string, string> {
  const pins = names.toSorted().map((name): [string, string] => {
    const entry = locked[`node_modules/${name}`];
    if (!entry) throw new Error(`The lockfile has no ${name}`);
    return [name, entry.name ? `npm:${entry.name}@${entry.version}` : entry.version];
  });
  return Object.fromEntries(pins);
}

/** A workspace's package.json, as a project installs it. */
function manifestOf(root: string, workspace: string, locked: Locked): object {
  const site = readPackageJson(root) as PackageJson;
  const own = readPackageJson(join(root, workspace)) as PackageJson;
  const types = Object.keys(own.devDependencies ?? {}).filter((name) => name.startsWith('@types/'));
  // The presets use the tools that the checkout installs at its root, and a project's types reach the harness.
  const tools = workspace === 'platform' ? [...Object.keys(site.devDependencies ?? {}), ...types] : [];
  const names = [...Object.keys(own.dependencies ?? {}), ...tools];
  const ours = names.filter(isOurs);
  return {
    ...own,
    scripts: undefined,
    devDependencies: undefined,
    browserslist: site.browserslist,
    dependencies: pinned(
      names.filter((name) => !isOurs(name)),
      locked,
    ),
    // npm never fetches an optional peer, so no stranger's package can stand in for one of ours.
    peerDependencies: Object.fromEntries(ours.map((name) => [name, '*'])),
    peerDependenciesMeta: Object.fromEntries(ours.map((name) => [name, { optional: true }])),
  };
}

async function tarballOf(folder: string, manifest: object): Promise<Buffer> {
  const sources = filesUnder(folder).sort();
  const files = new Map(sources.map((file) => [relative(folder, file), readFileSync(file)]));
  files.set('package.json', Buffer.from(JSON.stringify(manifest, null, 2)));
  const pack = tar.pack();
  for (const [name, content] of files) {
    // With no date, the same sources give the same bytes.
    if (!/^(template\/|bin\/bouture$)/.test(name))
      pack.entry({ name: `package/${name}`, mtime: new Date(0) }, content);
  }
  pack.finalize();
  return gzipSync(await buffer(pack as AsyncIterable<Buffer>));
}

function templateOf(folder: string): Sdk['template'] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /(^|\/)\w[^/]*\.\w+$/.test(name),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export async function packSdk(root: string): Promise<Sdk> {
  const { version, overrides = {} } = readPackageJson(root) as PackageJson;
  const lockfile = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')) as { packages: Locked };
  const locked = Object.fromEntries(
    Object.entries(lockfile.packages).filter(([path, { link }]) => path.startsWith('node_modules/') && !link),
  );

  const packages: Sdk['packages'] = {};
  for (const workspace of WORKSPACES) {
    const tarball = await tarballOf(join(root, workspace), manifestOf(root, workspace, locked));
    // Under an unchanged name, npm would keep the old content, or refuse the new one for its hash.
    const hash = createHash('sha256').update(tarball).digest('hex').slice(0, 8);
    const file = `bouture-${workspace}-${version}-${hash}.tgz`;
    packages[`@bouture/${workspace}`] = { file, tarball: tarball.toString('base64') };
  }

  const apps = listApps(root);
  const routes = (await Promise.all(apps.map(readRemoteConfig))).flatMap((config) => config.routes);
  const segments = [...RESERVED, FRAME_SEGMENT, ...routes.map(({ path }) => path.split('/')[1] ?? '')];
  return {
    version,
    packages,
    pins: pinned(PINNED, locked),
    overrides,
    locked,
    template: templateOf(join(root, 'platform/template')),
    taken: { apps: apps.map(({ name }) => name), segments: [...new Set(segments)] },
  };
}
