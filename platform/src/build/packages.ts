import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path in one of Bouture's own packages: a workspace of the checkout, or what a project has installed. */
export function inPackage(root: string, name: 'shared' | 'platform' | 'api', path = ''): string {
  const manifest = createRequire(join(root, 'package.json')).resolve(`@bouture/${name}/package.json`);
  return join(dirname(manifest), path);
}
