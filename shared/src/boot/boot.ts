// Inlined in the page and allowed by its CSP hash. It starts the route's scripts and data beside the shell's.
import { API_PREFIX, asLanguage, requestHeaders } from '../host/request-headers';
import { asToken, readStored, STORAGE_KEYS } from '../host/storage';
import { findRoute, messagesModule, modulesOfRoute, releaseUrl } from '../registry';
import type { ModuleRef, Registry, RouteMatch } from '../registry';
import type { Boot } from './boot-state';
import { chooseReleases } from './canary';
import { PIN, readPins } from './pin-storage';

const registry = JSON.parse(document.getElementById('registry')?.textContent ?? '') as Registry;
const releases = chooseReleases(registry);
const pinned = new URLSearchParams(location.search).has(PIN) || Boolean(readPins());
const token = asToken(readStored(STORAGE_KEYS.token));
const language = asLanguage(readStored(STORAGE_KEYS.language));
const preloaded = new Set<string>();

function preload({ app, module }: ModuleRef): void {
  const release = releases[app];
  if (!release) return;
  for (const file of [release.entry, ...(release.modules[module] ?? [])]) {
    const href = releaseUrl(app, release.version, file);
    if (preloaded.has(href)) continue;
    preloaded.add(href);
    // Unless these match the script's own attributes, the file is fetched twice.
    const attributes = { crossOrigin: 'anonymous', integrity: release.scripts[file] ?? '' };
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', ...attributes, href }),
    );
  }
}

function prefetch({ route, params }: RouteMatch): Boot['prefetched'] {
  return [route.prefetch ?? []].flat().map((pattern) => {
    const path = pattern.replace(/:(\w+)/g, (_, name: string) => params[name] ?? '');
    const url = API_PREFIX + path + (path.includes('?') ? '' : location.search);
    const response = fetch(url, { headers: requestHeaders(token, language) });
    // The API client asks again, and reports.
    response.catch(() => undefined);
    return [url, response];
  });
}

const boot: Boot = { registry, releases, pinned, preload, prefetched: [] };
window.boutureBoot = boot;
document.documentElement.lang = language;

const match = findRoute(releases, location.pathname);
if (match && !pinned && (token || (match.route.access ?? 'public') === 'public')) {
  boot.prefetched = prefetch(match);
  for (const ref of modulesOfRoute(releases, match.app, match.route)) {
    preload(ref);
    preload({ app: ref.app, module: messagesModule(language) });
  }
}
