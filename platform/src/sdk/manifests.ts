// The package.json of a new remote, and the part of it that follows the SDK.
import { createHash } from 'node:crypto';
import { listApps, readPackageJson, type PackageJson } from '../build/project';
import type { Sdk } from './sdk';

export const SDK_FOLDER = 'sdk';

const COMMON = { version: '0.1.0', private: true, type: 'module' };
const CHECKS = {
  types: 'tsc',
  lint: 'eslint --max-warnings 0 . && prettier --check .',
  format: 'prettier --write .',
};

/** From 3100 to 3299, after the name, so that two teams' remotes seldom want the same one. */
function startScript(app: string, others: string[] = []): string {
  let port = 3100 + (createHash('sha256').update(app).digest().readUInt16BE() % 200);
  while (others.join().includes(`--default-port ${port}`)) port += 1;
  return `bouture standalone --default-port ${port}`;
}

export function workspaceManifest(app: string, checkout: string): object {
  const install = 'node ../scripts/install.js';
  const others = listApps(checkout).map(({ folder }) => readPackageJson(folder)?.scripts?.start ?? '');
  return {
    name: `@bouture/${app}`,
    ...COMMON,
    scripts: {
      prestart: install,
      start: `exec ${startScript(app, others)}`,
      prebuild: install,
      build: 'bouture build',
      pretest: install,
      test: `npm --prefix .. run jest -- ${app}/src/`,
      ...CHECKS,
    },
    dependencies: { '@bouture/shared': '*', 'lucide-react': '*', react: '*', 'react-intl': '*' },
    devDependencies: { '@bouture/platform': '*' },
  };
}

export function projectManifest(app: string, sdk: Sdk): PackageJson {
  const jest =
    'node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js';
  const scripts = { start: startScript(app), build: 'bouture build', test: jest, ...CHECKS };
  const manifest = { name: app, ...COMMON, engines: { node: '>=20.19' }, scripts };
  return withSdk(manifest, sdk);
}

/**
 * The pins are devDependencies because a version under `dependencies` is what the remote demands of each
 * later shell. One that the team has moved there is its own choice, and stays.
 */
export function withSdk(manifest: PackageJson, sdk: Sdk): PackageJson {
  const dependencies = { ...manifest.dependencies };
  const devDependencies = { ...manifest.devDependencies };
  for (const [name, version] of Object.entries(sdk.pins))
    if (!(name in dependencies)) devDependencies[name] = version;
  for (const [name, { file }] of Object.entries(sdk.packages)) {
    const list = name === '@bouture/shared' || name in dependencies ? dependencies : devDependencies;
    list[name] = `file:${SDK_FOLDER}/${file}`;
  }
  return {
    ...manifest,
    dependencies,
    devDependencies: Object.fromEntries(Object.entries(devDependencies).sort(([a], [b]) => (a < b ? -1 : 1))),
    overrides: { ...manifest.overrides, ...sdk.overrides },
  };
}

export function tarballsOf(sdk: Sdk): [string, Buffer][] {
  return Object.values(sdk.packages).map(({ file, tarball }) => [
    `${SDK_FOLDER}/${file}`,
    Buffer.from(tarball, 'base64'),
  ]);
}

export const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
