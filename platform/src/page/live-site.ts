import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { firstPaintFile, PICTURE_BLANK } from '@bouture/shared/registry';
import type { BuiltRoute, FirstPaint, Registry, Release, Releases } from '@bouture/shared/registry';
import { inlineScriptSources } from '../edge/security-headers';
import type { ReleaseStore } from '../releases/store';

/** How a route's first paint chooses its main picture's file. `srcset` holds the picture's blank. */
export interface PictureSource {
  srcset: string;
  sizes: string;
}

/** One state of the release store, as pages are composed from it. */
export interface LiveSite {
  folder: string;
  /** The static page. */
  html: string;
  /** The CSP sources of its inline scripts. */
  scripts: string[];
  /** Their routes have their documents. */
  live: Releases;
  candidates: Releases;
  pictures: Map<BuiltRoute, PictureSource>;
}

async function readPictureSource(file: string): Promise<PictureSource | undefined> {
  const { html } = JSON.parse(await readFile(file, 'utf8')) as FirstPaint;
  const [picture = ''] = new RegExp(`<img [^>]*data-srcset="${PICTURE_BLANK}[^>]*>`).exec(html) ?? [];
  const [srcset, sizes] = ['data-srcset', 'sizes'].map(
    (name) => new RegExp(` ${name}="([^"]+)"`).exec(picture)?.[1],
  );
  return srcset && sizes ? { srcset, sizes } : undefined;
}

async function readSite(store: ReleaseStore, state: string): Promise<LiveSite> {
  const html = await readFile(join(state, 'index.html'), 'utf8');
  const { apps } = JSON.parse(await readFile(join(state, 'registry.json'), 'utf8')) as Registry;
  const site: LiveSite = {
    folder: state,
    html,
    scripts: inlineScriptSources(html),
    live: {},
    candidates: {},
    pictures: new Map(),
  };

  // A damaged release costs its own pages their head, and no other team's.
  async function withDocuments(app: string, release: Release): Promise<Release> {
    const { routes } = await store.readManifest(app, release.version).catch(() => release);
    for (const [index, route] of routes.entries()) {
      const paint = join(store.folderOf(app, release.version), firstPaintFile(app, index, 'fr'));
      const source = route.picture && (await readPictureSource(paint).catch(() => undefined));
      if (source) site.pictures.set(route, source);
    }
    return { ...release, routes };
  }

  for (const [app, entry] of Object.entries(apps)) {
    site.live[app] = await withDocuments(app, entry);
    if (entry.candidate) site.candidates[app] = await withDocuments(app, entry.candidate);
  }
  return site;
}

/** Gives the current state, which it reads once. Undefined until the first deploy. */
export function followLiveSite(store: ReleaseStore): () => Promise<LiveSite | undefined> {
  let known: { stamp: string; site: LiveSite } | undefined;
  return async () => {
    const state = await store.currentState();
    if (!state) return undefined;
    // A state's number comes again after the store is put back to an earlier one.
    const stamp = `${state} ${(await stat(join(state, 'index.html'))).ctimeMs}`;
    if (known?.stamp === stamp) return known.site;
    const site = await readSite(store, state);
    known = { stamp, site };
    return site;
  };
}
