import { chmod, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { stopAll } from './terminal';

export const test = base.extend<{ scratch: string }>({
  /** An empty folder outside the checkout. It goes with whatever the test left running. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async scratch({}, use) {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'bouture-outside-')));
    // Under root, the services run as other users.
    await chmod(folder, 0o711);
    await use(folder);
    await stopAll();
    await rm(folder, { recursive: true, force: true });
  },
});
