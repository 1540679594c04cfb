import { createRequire } from 'node:module';
import { join } from 'node:path';
import validRange from 'semver/ranges/valid.js';
import { readPackageJson, type App } from './project';

const OWN_PACKAGE = '@bouture/shared';

/**
 * What the host provides at run time. Released remotes rely on each, so this list never shrinks.
 * Each subpath is named: the bare package name would give every remote its own copy.
 */
export const SHARED_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'jotai',
  'react-intl',
  'styled-components',
  `${OWN_PACKAGE}/router`,
  `${OWN_PACKAGE}/runtime`,
];

function packageOf(module: string): string {
  return module.split('/', module.startsWith('@') ? 2 : 1).join('/');
}

export function isOwnModule(module: string): boolean {
  return packageOf(module) === OWN_PACKAGE;
}

export function installedVersion(app: App, module: string): string {
  const lookup = createRequire(join(app.folder, 'package.json')).resolve.paths(module) ?? [];
  const found = lookup.map((folder) => readPackageJson(join(folder, packageOf(module)))).find(Boolean);
  if (!found) throw new Error(`${module} is not installed for ${app.name}`);
  return found.version;
}

/**
 * The range in the remote's package.json. Without one, or with a file or a tag in its place, whatever is
 * compatible with what it was built on.
 */
export function requiredRange(app: App, module: string): string {
  const declared = readPackageJson(app.folder)?.dependencies?.[packageOf(module)];
  return declared && (validRange(declared) ?? '*') !== '*' ? declared : `^${installedVersion(app, module)}`;
}
