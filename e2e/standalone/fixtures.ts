import { readFile, writeFile } from 'node:fs/promises';
import { startTestServer, type RunningServer } from '@bouture/platform/testing/server';
import type { Locator, Page } from '@playwright/test';
import { test as base, expect } from '../platform/fixtures';

export { heading, markDocument } from '../platform/fixtures';
export { expect };

interface Fixtures {
  /** Runs a command that serves, until the test ends. */
  serve: (dataDir: string, options: Parameters<typeof startTestServer>[1]) => Promise<RunningServer>;
  /** The address of a remote's finished build, standalone on the site's API. */
  standalone: (app: string) => Promise<string>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async serve({}, use) {
    const servers: RunningServer[] = [];
    await use(async (dataDir, options) => {
      const server = await startTestServer(dataDir, options);
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.stop();
  },

  standalone: ({ serve, site, team }, use) =>
    use(async (app) => {
      const args = ['standalone', app, '--from', await team.fileOf(app, '')];
      return (await serve('', { args, env: { API_URL: site.url } })).url;
    }),
});

const TOOLS = { pages: 0, api: 1, account: 2 };

export function tool(page: Page, name: keyof typeof TOOLS): Locator {
  return page.getByRole('banner').locator('[aria-haspopup]').nth(TOOLS[name]);
}

/** Opens one of the bar's dialogs, and picks the row of that name. */
export async function choose(page: Page, opener: keyof typeof TOOLS, name: string): Promise<void> {
  await tool(page, opener).click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function edit(file: string, text: string, replacement: string): Promise<void> {
  const source = await readFile(file, 'utf8');
  expect(source).toContain(text);
  await writeFile(file, source.replace(text, replacement));
}
