import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SHELL } from '@bouture/shared/registry';
import { readArtifact, type Artifact } from '../releases/artifact';
import { withLock } from '../with-lock';
import { fingerprint } from './fingerprint';
import { inPackage } from './packages';
import { frameOf, outputOf, readPackageJson, type App } from './project';

/** Builds an app into its `dist/`, unless nothing that goes into it has changed since the last build. */
export async function build(app: App, report: (line: string) => void): Promise<Artifact> {
  const output = outputOf(app);
  const stampFile = join(app.root, '.cache/builds', app.name);
  const tooling = ['.', '../calls', '../releases'].map((folder) => new URL(folder, import.meta.url));
  // The frame travels with the shell, and so offers a remote exactly what that shell does.
  const frame = app.name === SHELL ? frameOf(app.root) : undefined;
  const sources = [app.folder, inPackage(app.root, 'shared'), ...(frame ? [frame.folder] : [])];

  return withLock(`${stampFile}.lock`, async () => {
    const inputs = `${fingerprint(app.root, [...sources, ...tooling])} ${String(readPackageJson(app.root)?.browserslist)}`;
    const stampOf = ({ manifest }: Artifact): string => `${inputs} ${manifest.version}`;
    const existing = await readArtifact(output).catch(() => undefined);
    if (existing && stampOf(existing) === (await readFile(stampFile, 'utf8').catch(() => '')))
      return existing;

    const carried = frame && (await build(frame, report)).files;
    report(`Building ${app.name}…`);
    await rm(stampFile, { force: true });
    // webpack takes a second to load, which a warm start does not pay.
    const [{ compile }, { preset }] = await Promise.all([import('./compile'), import('./preset')]);
    await compile(await preset(app, { output, carried }));
    const built = await readArtifact(output);
    await writeFile(stampFile, stampOf(built));
    return built;
  });
}
