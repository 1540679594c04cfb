import { releaseUrl } from '@bouture/shared/registry';
import { liveVersion, type Ledger } from './ledger';
import type { Manifest } from './manifest';
import type { ReleaseStore } from './store';

/** A path of the site. The command adds the address by which its user reaches that site. */
export interface Link {
  label: string;
  path: string;
}

/** A route with no parameter to fill in, and if possible one that needs no moderator. */
function openablePath(routes: Manifest['routes']): string | undefined {
  const fixed = routes.filter(({ path }) => !path.includes(':'));
  return (fixed.find(({ access }) => access !== 'moderator') ?? fixed[0])?.path;
}

/** The live routes that show a slot which one of these builds fills. */
async function routesShowing(
  store: ReleaseStore,
  ledger: Ledger,
  builds: Manifest[],
): Promise<Manifest['routes']> {
  const filled = builds.flatMap(({ slots }) => Object.keys(slots));
  const routes: Manifest['routes'] = [];
  for (const [name, app] of Object.entries(ledger.apps)) {
    const live = liveVersion(app);
    if (live) routes.push(...(await store.readManifest(name, live)).routes);
  }
  return routes.filter(({ slots = [] }) => slots.some((slot) => filled.includes(slot)));
}

/** The links hold the preview's name and no version, so they follow its later deploys. */
export async function previewLinks(
  store: ReleaseStore,
  ledger: Ledger,
  builds: Manifest[],
  name: string,
): Promise<Link[]> {
  const page =
    openablePath(builds.flatMap(({ routes }) => routes)) ??
    openablePath(await routesShowing(store, ledger, builds)) ??
    '/';
  const encoded = encodeURIComponent(name);
  return [
    { label: 'In the site', path: `${page}?${builds.map(({ app }) => `pin=${app}@${encoded}`).join('&')}` },
    ...builds.map(({ app }) => ({ label: 'Standalone', path: releaseUrl(app, encoded, 'standalone/') })),
  ];
}
