// Fills the root's dist/ with all that the package holds. Images carry their apps apart: `--without-apps`.
import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from '../build/build';
import { findRoot, listApps } from '../build/project';
import { Refusal } from '../refusal';
import { packSdk } from '../sdk/pack-sdk';
import { bundle } from './bundle';

const root = findRoot();
const output = join(root, 'dist');

try {
  await rm(output, { recursive: true, force: true });
  await bundle(root, output);
  await writeFile(join(output, 'sdk.json'), JSON.stringify(await packSdk(root)));
  for (const app of process.argv.includes('--without-apps') ? [] : listApps(root)) {
    await build(app, console.log);
    await cp(join(app.folder, 'dist'), join(output, 'apps', app.name), { recursive: true });
  }
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exit(1);
}
