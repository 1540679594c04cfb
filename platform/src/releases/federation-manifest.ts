import { containerName, SHELL } from '@bouture/shared/registry';
import type { Manifest } from './manifest';

/** Describes a release to any host that has Module Federation's runtime. */
export const FEDERATION_MANIFEST_FILE = 'mf-manifest.json';

type Described = Pick<Manifest, 'app' | 'entry' | 'modules' | 'provides' | 'requires'>;

function assetsOf(scripts: string[]): object {
  // The container loads its style sheets and its lazy chunks by itself.
  return { js: { sync: scripts, async: [] }, css: { sync: [], async: [] } };
}

export function federationManifest({ app, entry, modules, provides, requires }: Described): string {
  const name = containerName(app);
  const ranges = [
    ...Object.entries(provides).map(([module, { version }]) => [module, version, `^${version}`] as const),
    ...Object.entries(requires).map(([module, { range }]) => [module, '*', range] as const),
  ];
  const manifest = {
    id: name,
    name,
    metaData: {
      name,
      type: 'app',
      buildInfo: { buildName: app, buildVersion: entry },
      remoteEntry: { name: app === SHELL ? '' : entry, path: '', type: 'global' },
      types: { path: '', name: '', zip: '', api: '' },
      globalName: name,
      // The runtime then finds the files beside this one, whatever the site and the version.
      publicPath: 'auto',
    },
    shared: ranges
      // The design tokens are no module.
      .filter(([module]) => !module.endsWith('.css'))
      .map(([module, version, requiredVersion]) => ({
        id: `${name}:${module}`,
        name: module,
        version,
        requiredVersion,
        singleton: true,
        assets: assetsOf([]),
      })),
    remotes: [],
    exposes: Object.entries(modules).map(([path, scripts]) => ({
      id: `${name}:${path.slice(2)}`,
      name: path.slice(2),
      path,
      assets: assetsOf(scripts),
    })),
  };
  return JSON.stringify(manifest, null, 2);
}
