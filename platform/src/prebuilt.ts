import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package holds the builds in `apps/`, beside the folder of its bundle. A checkout has no such folder. */
export const PREBUILT_APPS = fileURLToPath(new URL('../apps', import.meta.url));

/** The finished build of an app that came with the package. Undefined in a checkout. */
export function prebuiltFolder(app: string): string | undefined {
  const folder = join(PREBUILT_APPS, app);
  return existsSync(folder) ? folder : undefined;
}
