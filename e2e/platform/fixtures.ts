import { renameSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { replacing, runBouture, saveBuild, variantOf } from '@bouture/platform/testing/server';
import type { AppHealth, Registry, ReleaseHealth, SiteHealth } from '@bouture/shared/registry';
import type { Page } from '@playwright/test';
import { test as base, expect } from '../support/fixtures';
import { headerLink } from '../support/locators';

export { expect };
export { heading } from '../support/locators';

/** Works on the site's release store, which is put back as it was after the test. */
export interface Team {
  /** Runs a release command, which must succeed. */
  bouture: (args: string[], cwd?: string) => Promise<string>;
  apps: () => Promise<Registry['apps']>;
  /** What `bouture health` knows of an app, or of one of its releases. */
  health: (app: string, version?: string) => Promise<AppHealth | ReleaseHealth | undefined>;
  /** Where a file of an app's live release lies. */
  fileOf: (app: string, name: string) => Promise<string>;
  /** A folder with the live build, one text of which is changed. */
  variant: (
    app: string,
    text: string | RegExp,
    replacement: string,
  ) => Promise<{ folder: string; version: string }>;
}

export const test = base.extend<{ team: Team }>({
  async team({ site }, use) {
    const store = join(site.dataDir, 'site');
    const scratch = await mkdtemp(join(tmpdir(), 'bouture-team-'));
    // What earlier tests broke would count against the live releases.
    await rm(join(store, 'health'), { recursive: true, force: true, maxRetries: 5 });
    await cp(store, join(scratch, 'site'), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => path !== join(store, 'health'),
    });

    const apps: Team['apps'] = async () =>
      ((await (await fetch(`${site.url}/registry.json`)).json()) as Registry).apps;
    const fileOf: Team['fileOf'] = async (app, name) =>
      join(store, 'releases', app, (await apps())[app]?.version ?? '', name);
    await use({
      apps,
      fileOf,
      async health(app, version) {
        const { output } = await runBouture(['health', app, '--json'], site.settings);
        const [health] = (JSON.parse(output) as SiteHealth).apps;
        return version ? health?.releases.find((release) => release.version === version) : health;
      },
      async bouture(args, cwd) {
        const { code, output } = await runBouture(args, site.settings, cwd);
        expect(code, output).toBe(0);
        return output;
      },
      async variant(app, text, replacement) {
        const build = await variantOf(await fileOf(app, ''), replacing(text, replacement));
        return { folder: await saveBuild(build, scratch), version: build.manifest.version };
      },
    });

    // At once, since the server may be storing a last beacon.
    await site.replaceStore(() => {
      renameSync(store, join(scratch, 'used'));
      renameSync(join(scratch, 'site'), store);
    });
    await rm(scratch, { recursive: true, maxRetries: 5 });
  },
});

/** Follows a link of the header without hovering it first. */
export async function goTo(page: Page, name: string): Promise<void> {
  await headerLink(page, name).dispatchEvent('click');
}

/** Returns a check that the page has not been loaded again since. */
export async function markDocument(page: Page): Promise<() => Promise<boolean>> {
  await page.evaluate(() => Object.assign(window, { marked: true }));
  return () => page.evaluate(() => 'marked' in window);
}
