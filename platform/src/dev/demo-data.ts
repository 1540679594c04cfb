import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fingerprint } from '../build/fingerprint';
import { inPackage } from '../build/packages';
import { withLock } from '../with-lock';

/**
 * Copies a demo database into `dataDir`. Seeding is slow, so `seed` fills a template only when the API's
 * source has changed, or the day, from which the demo's dates count.
 */
export async function copyDemoData(
  root: string,
  dataDir: string,
  seed: (folder: string) => Promise<void>,
): Promise<void> {
  const template = join(root, '.cache/demo-data');
  const stampFile = `${template}.stamp`;
  await withLock(`${template}.lock`, async () => {
    const stamp = `${new Date().toDateString()} ${fingerprint(root, [inPackage(root, 'api')])}`;
    if (stamp !== (await readFile(stampFile, 'utf8').catch(() => ''))) {
      for (const stale of [stampFile, template]) await rm(stale, { recursive: true, force: true });
      await seed(template);
      await writeFile(stampFile, stamp);
    }
    await cp(template, dataDir, { recursive: true });
  });
}
