import { appendFile, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { KEPT_DRAWINGS } from '@bouture/platform/testing/server';
import { expect, test, type Page } from '@playwright/test';
import { bouture, startDemo } from './installed';
import { liveVersions } from './live-versions';
import { begin, OUTSIDE_ENV, run, succeeds } from './terminal';

interface Places {
  /** Where the site's package is installed. */
  site: string;
  tarball: string;
  checkout: string;
  /** A folder that does not exist yet, named "My Seeds". */
  project: string;
}

async function replaceIn(file: string, text: string, replacement: string): Promise<void> {
  await writeFile(file, (await readFile(file, 'utf8')).replace(text, replacement));
}

/** What a team does that has the site's package, a token, and no checkout. */
export async function expectTeamToShip(
  { site, tarball, checkout, project }: Places,
  page: Page,
): Promise<void> {
  const { url, stop } = await startDemo(site);
  const token = await bouture(site, 'token', 'mf-my-seeds').printed(/(bouture_\S+)\n/);
  const env = { ...OUTSIDE_ENV, DEPLOY_TOKEN: token };
  const team = (...args: string[]): Promise<string> =>
    succeeds(begin(['npx', '--no', 'bouture', ...args], { cwd: project, env }));
  const heading = page.getByRole('heading', { level: 1 });

  await test.step('a team creates a remote, tests it, builds it, and a visitor sees its page', async () => {
    const started = Date.now();
    await succeeds(bouture(site, 'create', project));
    await run(project, 'npm', 'install', '--engine-strict');
    await mkdir(join(project, '.cache'));
    await symlink(KEPT_DRAWINGS.BOUTURE_TEST_DRAWINGS, join(project, '.cache/drawings'));
    expect(await run(project, 'npm', 'test')).toMatch(/Tests: +2 passed/);
    await run(project, 'npm', 'run', 'build');
    await team('deploy', '--to', url);

    await page.goto(url);
    await page.getByRole('link', { name: 'My Seeds' }).click();
    await expect(heading).toHaveText('My Seeds');
    await expect(page.getByRole('article').first()).toContainText(/To collect in|À retirer à/);
    console.log(`From create to live: ${Math.round((Date.now() - started) / 1000)} s`);
  });

  await test.step('its types and its lint pass, and nothing of ours came from a registry', async () => {
    await Promise.all(['types', 'lint'].map((script) => run(project, 'npm', 'run', script)));
    const { packages } = JSON.parse(await readFile(join(project, 'package-lock.json'), 'utf8'));
    const ours = Object.keys(packages).filter((path) => path.includes('bouture'));
    expect(ours.map((path) => packages[path].resolved)).toEqual(
      Array(3).fill(expect.stringMatching(/^file:sdk/)),
    );
  });

  await test.step('the same source has the same version as a workspace of the checkout', async () => {
    const command = [process.execPath, 'platform/bin/bouture.js'];
    await run(checkout, ...command, 'create', 'My Seeds');
    const { 'mf-my-seeds': live } = await liveVersions(url);
    expect(await run(checkout, ...command, 'build', 'mf-my-seeds')).toContain(`mf-my-seeds ${live} `);
  });
  await stop();

  await test.step('a developer runs it standalone, and sees an edit without a reload', async () => {
    const standalone = begin(['npm', 'start'], { cwd: project, env: { ...OUTSIDE_ENV, PORT: '0' } });
    const address = await standalone.printed(/is running at (\S+)\n/);
    await page.goto(`${address}/my-seeds`, { timeout: 120_000 });
    await expect(page.getByRole('article').first()).toBeVisible();
    await page.evaluate(() => (document.body.dataset.kept = 'yes'));
    await replaceIn(join(project, 'src/plant-card.tsx'), '{plant.title}', 'Hot {plant.title}');
    await expect(page.getByRole('article').first()).toContainText('Hot ', { timeout: 60_000 });
    await expect(page.locator('body')).toHaveAttribute('data-kept', 'yes');
    await page.close();
    await standalone.stop();
  });

  await test.step('one command gives it another SDK, from a checkout or from the package', async () => {
    const kit = 'src/ui/index.ts';
    const installed = (): Promise<string> =>
      readFile(join(project, 'node_modules/@bouture/shared', kit), 'utf8');
    await appendFile(join(checkout, 'shared', kit), 'export const NEWER = true;\n');
    await team('update-sdk', '--from', checkout);
    expect(await installed()).toContain('NEWER');
    await team('update-sdk', '--from', tarball);
    expect(await installed()).not.toContain('NEWER');
    expect(await readdir(join(project, 'sdk'))).toHaveLength(3);
    await run(project, 'npm', 'ci', '--dry-run');
  });
}
