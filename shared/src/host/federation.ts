import type { Boot } from '../boot/boot-state';
import { containerName, releaseUrl, type Releases } from '../registry';
import { LOAD_TIMEOUT_MS, type ImportModule } from './remotes';
import { shareScope } from './share-modules';

declare global {
  interface Window {
    /** Every app's chunk loader passes its script elements through this; released remotes rely on the name. */
    bouturePrepareScript?: (script: HTMLScriptElement) => void;
  }
}

/** Gives a script its integrity hash, and a retry a URL of its own: a hung URL is not requested twice. */
function scriptPreparer(releases: Releases): (script: HTMLScriptElement) => void {
  const attempts = new Map<string, number>();
  return (script) => {
    const { pathname } = new URL(script.src);
    const [, , app = '', , file = ''] = pathname.split('/');
    const attempt = attempts.get(pathname) ?? 0;
    attempts.set(pathname, attempt + 1);
    script.integrity = releases[app]?.scripts[file] ?? '';
    script.crossOrigin = 'anonymous';
    if (attempt > 0) script.src = `${pathname}?retry=${Date.now()}`;
    // An altered file is cached for a year like a good one, and would fail every later page load.
    script.addEventListener(attempt > 0 ? 'load' : 'error', () => {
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
  window.bouturePrepareScript = scriptPreparer(releases);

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

  return async (ref) => {
    preload(ref);
    const opening = containers.get(ref.app) ?? open(ref.app);
    containers.set(ref.app, opening);
    const container = await opening.catch((error: unknown) => {
      containers.delete(ref.app);
      throw error;
    });
    const module = (await container.get(ref.module))();
    if (!module.default) throw new Error(`${ref.module} has no default export`);
    return { default: module.default };
  };
}
