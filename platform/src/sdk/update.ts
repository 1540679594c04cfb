import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { closest, isProject, readPackageJson } from '../build/project';
import { Refusal } from '../refusal';
import { ownSdk, sdkInTarball } from './find-sdk';
import { asJson, SDK_FOLDER, tarballsOf, withSdk } from './manifests';
import type { Sdk } from './sdk';
import { typedPath } from './typed-path';

const SOURCES = "the site's package (bouture-x.y.z.tgz), a folder where it is installed, or a checkout";
const COMMANDS = ['platform/bin/bouture.js', 'node_modules/bouture/platform/bin/bouture.js'];

async function removeTarballs(project: string, isStale: (path: string) => boolean): Promise<void> {
  for (const name of await readdir(join(project, SDK_FOLDER))) {
    const path = `${SDK_FOLDER}/${name}`;
    if (/^bouture-.*\.tgz$/.test(name) && isStale(path)) await rm(join(project, path));
  }
}

async function install(project: string, sdk: Sdk): Promise<void> {
  const manifestFile = join(project, 'package.json');
  const manifest = readPackageJson(project);
  if (!manifest) throw new Refusal(`${project} has no package.json: take it back from its repository.`);
  const before = await readFile(manifestFile);
  const tarballs = new Map(tarballsOf(sdk));
  await mkdir(join(project, SDK_FOLDER), { recursive: true });
  for (const [path, content] of tarballs) await writeFile(join(project, path), content);
  await writeFile(manifestFile, asJson(withSdk(manifest, sdk)));

  const { status } = spawnSync('npm install --include=dev --no-audit --no-fund', {
    cwd: project,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) {
    await writeFile(manifestFile, before);
    await removeTarballs(project, (path) => !before.includes(path));
    throw new Refusal(
      'The project keeps its SDK, since `npm install` failed: mend what it reports, and update again.',
    );
  }
  await removeTarballs(project, (path) => !tarballs.has(path));
  console.log(
    `The project has the SDK of Bouture ${sdk.version}. Commit package.json, package-lock.json and ${SDK_FOLDER}/.`,
  );
}

/** Another copy of Bouture knows best how to pack its own SDK, so its command does the update. */
function updateByCopy(project: string, copy: string): void {
  const command = COMMANDS.map((path) => join(copy, path)).find(existsSync);
  if (!command) throw new Refusal(`${copy} holds no Bouture: give --from ${SOURCES}.`);
  const { status } = spawnSync(process.execPath, [command, 'update-sdk', project], {
    cwd: copy,
    stdio: 'inherit',
  });
  if (status !== 0)
    throw new Refusal(`The Bouture in ${copy} gave no SDK. A checkout needs \`npm install\` first.`);
}

export async function updateSdk(typed: string, { from }: { from?: string }): Promise<void> {
  const project = closest(typedPath(typed), isProject);
  if (!project) {
    throw new Refusal(
      `${typedPath(typed)} is no remote's project: run this in one, or name its folder. A checkout's workspaces need no SDK.`,
    );
  }
  const source = from === undefined ? undefined : typedPath(from);
  if (source && statSync(source, { throwIfNoEntry: false })?.isDirectory()) {
    updateByCopy(project, source);
    return;
  }
  const sdk = await (source ? sdkInTarball(source) : ownSdk());
  if (!sdk)
    throw new Refusal(
      `${source ? `${source} holds no SDK` : 'The new SDK must come from somewhere'}: give --from ${SOURCES}.`,
    );
  await install(project, sdk);
}
