import { asLanguage, asToken, readStored, requestHeaders, STORAGE_KEYS } from './visitor';
import { findRoute, messagesModule, modulesOfRoute, releaseUrl } from '../registry';
import type { ModuleRef, Registry, Releases } from '../registry';
import type { Boot } from './boot-state';
import { chooseReleases } from './canary';
import { PIN, readPins } from './pin-storage';
import { prefetch, type Known } from './prefetch';

function preloader(releases: Releases): Boot['preload'] {
  const preloaded = new Set<string>();
  return ({ app, module }: ModuleRef) => {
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
  };
}

/**
 * Picks the releases, and starts the route's scripts and data, once for each page.
 * The page's inline script calls it first. Under a CSP that lacks that script's hash the host's own call
 * does the work, and the site is slower but whole.
 * What `beforeScripts` asks for is ahead of the route's scripts, which wait for the shell's anyway.
 */
export function readBoot(beforeScripts?: (boot: Boot) => void, known?: Known): Boot {
  if (window.boutureBoot) return window.boutureBoot;
  const registry = JSON.parse(document.getElementById('registry')?.textContent ?? '') as Registry;
  const releases = chooseReleases(registry);
  const pinned = new URLSearchParams(location.search).has(PIN) || Boolean(readPins());
  const token = asToken(readStored(STORAGE_KEYS.token));
  const language = asLanguage(readStored(STORAGE_KEYS.language));
  const boot: Boot = { registry, releases, pinned, language, preload: preloader(releases), prefetched: [] };
  document.documentElement.lang = language;

  const match = findRoute(releases, location.pathname);
  if (match && !pinned && (token || (match.route.access ?? 'public') === 'public')) {
    boot.match = match;
    boot.prefetched = prefetch(match, location.search, requestHeaders(token, language), known);
  }
  beforeScripts?.(boot);
  for (const ref of boot.match ? modulesOfRoute(releases, boot.match.app, boot.match.route) : []) {
    boot.preload(ref);
    boot.preload({ app: ref.app, module: messagesModule(language) });
  }
  return (window.boutureBoot = boot);
}
