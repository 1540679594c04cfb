import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell draws no browser window around each page, which halves the cost of a test.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** `CHROMIUM`, or else the one on the PATH. Undefined leaves it to `npx playwright install chromium`. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
}
