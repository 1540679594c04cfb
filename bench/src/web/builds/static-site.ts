import { readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFiles } from '@bouture/platform/build';
import { releaseUrl, type Releases } from '@bouture/shared/registry';
import webpack, { type WebpackPluginInstance } from 'webpack';

/** The version of every app in a comparison build. It has a real one's form, or its beacons would be refused. */
export const VERSION = '000000000000';

/** Where nginx finds an app's files. */
export function releaseFolder(dataDir: string, app: string): string {
  return join(dataDir, 'site', releaseUrl(app, VERSION, ''));
}

/** Gives a build the compressed copies that nginx serves. */
export async function compress(folder: string): Promise<void> {
  const read = async (name: string): Promise<[string, Buffer]> => [name, await readFile(join(folder, name))];
  await writeFiles(folder, await Promise.all((await readdir(folder)).map(read)));
}

/** With `apps`, the server composes the page as it does the shipped one. Without, nginx serves it as it is. */
export async function publishPage(dataDir: string, html: string, apps?: Releases): Promise<void> {
  const files: [string, string][] = [['index.html', html]];
  if (apps) files.push(['registry.json', JSON.stringify({ format: 1, apps })]);
  await writeFiles(join(dataDir, 'site/states/1'), files);
  await symlink('states/1', join(dataDir, 'site/current'));
}

/** Swaps the shell's way to load remotes' modules for `imports`, which maps `app + module` to an `import()`. */
export async function loadingBy(
  dataDir: string,
  imports: string[],
  setUp = '',
): Promise<WebpackPluginInstance> {
  const file = join(dataDir, 'load-module.js');
  await writeFile(
    file,
    `const imports = { ${imports.join()} };
    export function restartDownloads() {}
    export function federatedImport() { ${setUp}; return ({ app, module }) => imports[app + module](); }`,
  );
  return new webpack.NormalModuleReplacementPlugin(/shared\/src\/host\/remotes\/federation\.ts$/, file);
}
