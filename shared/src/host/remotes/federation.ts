import type { Boot } from '../../boot/boot-state';
import { containerName, LOAD_TIMEOUT_MS, releaseUrl, type ModuleRef, type Releases } from '../../registry';
import type { ImportModule } from './remotes';
import { shareScope } from './share-modules';

declare global {
  interface Window {
    /** Every app's chunk loader passes its script elements through this, and its links with a `src`; released remotes rely on the name. */
    bouturePrepareScript?: (script: HTMLScriptElement) => void;
  }
}

let restarts = 0;

/** Starts again what is still on its way from a remote. A retry would otherwise wait on a request that hangs. */
export function restartDownloads(app: string): void {
  restarts++;
  const folder = `"/releases/${app}/"`;
  for (const element of document.querySelectorAll(`script[src*=${folder}],link[href*=${folder}]`))
    element.dispatchEvent(new Event('error'));
}

/**
 * Gives a script its integrity hash, and a URL of its own if its path is `spent`: the browser would answer
 * that path with the request that hangs, or with the preload that failed.
 */
function scriptPreparer(releases: Releases, spent: Set<string>): (script: HTMLScriptElement) => void {
  return (script) => {
    const { pathname } = new URL(script.src);
    const [, , app = '', , file = ''] = pathname.split('/');
    const isRetry = spent.has(pathname);
    spent.add(pathname);
    script.integrity = releases[app]?.scripts[file] ?? '';
    script.crossOrigin = 'anonymous';
    if (isRetry) script.src = `${pathname}?retry=${Date.now()}`;
    // An altered file is cached for a year like a good one, and would fail every later page load.
    script.addEventListener(isRetry ? 'load' : 'error', () => {
      fetch(pathname, { cache: 'reload' })
        .then((response) => response.blob())
        .catch(() => undefined);
    });
  };
}

function runScript(url: string): Promise<void> {
  const script = document.createElement('script');
  return new Promise<void>((resolve, reject) => {
    const fail = (): void => reject(new Error(`${url} did not load`));
    script.src = url;
    script.onload = () => resolve();
    script.onerror = fail;
    setTimeout(fail, LOAD_TIMEOUT_MS);
    window.bouturePrepareScript?.(script);
    document.head.append(script);
  }).finally(() => script.remove());
}

/** What a remote's entry leaves in a global. */
interface Container {
  init: (scope: object) => unknown;
  get: (module: string) => Promise<() => { default?: unknown }>;
}

/** Loads remotes' modules over Module Federation, each remote on its first use. */
export function federatedImport({ releases, preload }: Boot): ImportModule {
  const containers = new Map<string, Promise<Container>>();
  const spent = new Set<string>();
  window.bouturePrepareScript = scriptPreparer(releases, spent);

  async function open(app: string): Promise<Container> {
    const release = releases[app];
    if (!release) throw new Error(`${app} is not in the registry`);
    const entry = releaseUrl(app, release.version, release.entry);
    await runScript(entry);
    const container = Reflect.get(window, containerName(app)) as Container | undefined;
    if (!container) throw new Error(`${entry} holds no remote`);
    await container.init(shareScope());
    return container;
  }

  async function importOnce(ref: ModuleRef): ReturnType<ImportModule> {
    preload(ref);
    const opening = containers.get(ref.app) ?? open(ref.app);
    containers.set(ref.app, opening);
    const container = await opening.catch((error: unknown) => {
      containers.delete(ref.app);
      // The chunks were preloaded beside the entry, and have probably failed with it.
      const { version = '', modules } = releases[ref.app] ?? {};
      for (const file of modules?.[ref.module] ?? []) spent.add(releaseUrl(ref.app, version, file));
      throw error;
    });
    const module = (await container.get(ref.module))();
    if (!module.default) throw new Error(`${ref.module} has no default export`);
    return { default: module.default };
  }

  return function importModule(ref): ReturnType<ImportModule> {
    const restartsBefore = restarts;
    return importOnce(ref).catch((error: unknown) => {
      if (restarts === restartsBefore) throw error;
      return importModule(ref);
    });
  };
}
