import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PREVIEWS_FILE, releaseOf, releaseUrl, SHELL } from '@bouture/shared/registry';
import type { Previews, Registry, Release } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import { canaryOf, liveVersion, previousVersion, type AppLedger, type Ledger } from './ledger';
import { FRAME_TEMPLATE_FILE, PAGE_TEMPLATE_FILE, type Manifest } from './manifest';
import { renderPage, withoutDocuments } from './page';
import { openPreviews } from './previews';
import { MANIFESTS_FILE, type ReleaseStore } from './store';

/** Each costs every page 15 bytes, and a tab rarely outlives more. */
const WITHDRAWN_LISTED = 10;

function withdrawnVersions(app: AppLedger): string[] | undefined {
  const given = [liveVersion(app), canaryOf(app)?.version];
  const versions = app.rolledBack.filter((version) => version in app.records && !given.includes(version));
  return versions.length > 0 ? versions.slice(-WITHDRAWN_LISTED) : undefined;
}

/** No preview's files are read, so that a damaged one holds up no deploy. */
function previewsOf(ledger: Ledger): Previews {
  const previews = openPreviews(ledger).map(({ app, name, version, expiresAt }) => ({
    app,
    name,
    version,
    expiresAt,
  }));
  return { format: 1, previews };
}

/** The files that tell browsers of a ledger: the previews, the registry, and the live shell's two pages with it inlined. */
export async function deriveSite(store: ReleaseStore, ledger: Ledger): Promise<Record<string, string>> {
  const registry: Registry = { format: 1, apps: {} };
  const manifests: Manifest[] = [];
  for (const [name, app] of Object.entries(ledger.apps)) {
    const read = async (version: string): Promise<Release> => {
      const manifest = await store.readManifest(name, version);
      manifests.push(manifest);
      return withoutDocuments(releaseOf(manifest));
    };
    const live = liveVersion(app);
    if (!live) continue;
    registry.apps[name] = {
      ...(await read(live)),
      previous: previousVersion(app),
      withdrawn: withdrawnVersions(app),
      candidate: app.candidate && { ...(await read(app.candidate.version)), percent: app.candidate.percent },
    };
  }

  const shell = registry.apps[SHELL];
  if (!shell) throw new Refusal('No shell is live: deploy the shell first.');
  const render = async (file: string, inlined: Registry): Promise<string> => {
    const template = await readFile(join(store.folderOf(SHELL, shell.version), file), 'utf8');
    return renderPage(template, releaseUrl(SHELL, shell.version, ''), inlined);
  };
  // A visitor never loads the frame's files, so only the frame's own page has their hashes.
  const scripts = Object.entries(shell.scripts).filter(([file]) => !file.startsWith('frame.'));
  const apps = { ...registry.apps, [SHELL]: { ...shell, scripts: Object.fromEntries(scripts) } };
  const forVisitors = { ...registry, apps };
  return {
    [MANIFESTS_FILE]: JSON.stringify(manifests),
    'registry.json': JSON.stringify(forVisitors),
    [PREVIEWS_FILE]: JSON.stringify(previewsOf(ledger)),
    'index.html': await render(PAGE_TEMPLATE_FILE, forVisitors),
    'standalone.html': await render(FRAME_TEMPLATE_FILE, registry),
  };
}
