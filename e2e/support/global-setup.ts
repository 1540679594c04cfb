import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runBouture, throwawayData } from '@bouture/platform/testing/server';
import { ON_STACK } from './site-kind';
import { seedStack } from './stack';

const ALL_APPS = 'shell mf-catalogue mf-content mf-chat mf-account';

/** Builds and deploys once, into a store that each test site copies. `E2E_APPS` narrows it to some apps. */
export default async function globalSetup(): Promise<() => Promise<void>> {
  const deployed = await mkdtemp(join(tmpdir(), 'bouture-deployed-'));
  const apps = (process.env.E2E_APPS ?? ALL_APPS).split(' ');
  const [{ code, output }, dropTemplate] = await Promise.all([
    runBouture(['deploy', ...apps], { DATA_DIR: deployed }),
    // Seeds the demo data's template now, outside any test's time limit.
    ON_STACK ? seedStack() : throwawayData().then(({ remove }) => remove()),
  ]);
  if (code !== 0) throw new Error(output);
  process.env.E2E_DEPLOYED = deployed;
  return async () => {
    await dropTemplate?.();
    await rm(deployed, { recursive: true });
  };
}
