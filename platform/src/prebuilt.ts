import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package holds the builds in `apps/`, beside the folder of its bundle. A checkout has no such folder. */
const PREBUILT_APPS = fileURLToPath(new URL('../apps', import.meta.url));

/** In the package alone, like the builds. */
export const PREBUILT_SDK = fileURLToPath(new URL('../sdk.json', import.meta.url));

/** The finished builds that came with the package. None in a checkout. */
export function prebuiltFolders(): string[] {
  return existsSync(PREBUILT_APPS) ? readdirSync(PREBUILT_APPS).map((app) => join(PREBUILT_APPS, app)) : [];
}

/** Undefined in a checkout, and for an app that the package does not hold. */
export function prebuiltFolder(app: string): string | undefined {
  return prebuiltFolders().find((folder) => folder === join(PREBUILT_APPS, app));
}
