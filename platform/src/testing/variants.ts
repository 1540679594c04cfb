import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mapFileOf, readArtifact, type Artifact } from '../releases/artifact';
import { integrityOf, MANIFEST_FILE, versionOf } from '../releases/manifest';

export type Edit = (build: Artifact) => void;

/** A host's page holds the integrity hash of its main script. */
function rehashTemplates({ manifest, files }: Artifact): void {
  for (const [template, content] of files) {
    if (!template.endsWith('.template')) continue;
    const page = Object.entries(manifest.files).reduce(
      (text, [name, hash]) => text.replace(hash, integrityOf(files.get(name) ?? '')),
      content.toString(),
    );
    files.set(template, Buffer.from(page));
  }
}

/** A real build with one change, and the hashes and version that a compiler would have given it. */
export async function variantOf(folder: string, edit: Edit): Promise<Artifact> {
  const build = await readArtifact(folder);
  edit(build);
  rehashTemplates(build);
  build.manifest.files = Object.fromEntries(
    [...build.files].map(([name, content]) => [name, integrityOf(content)]),
  );
  build.manifest.version = versionOf(build.manifest);
  return build;
}

/** Changes a text in every script that holds it. */
export function replacing(text: string | RegExp, replacement: string): Edit {
  return ({ manifest, files }) => {
    const scripts = [...files].filter(([name]) => name.endsWith('.js'));
    const changed = scripts.filter(([name, content]) => {
      const edited = content.toString().replaceAll(text, replacement);
      files.set(name, Buffer.from(edited));
      return edited !== content.toString();
    });
    if (changed.length === 0) throw new Error(`No script of ${manifest.app} holds ${String(text)}`);
  };
}

/** Writes a build into a new folder under `parent`, for `--from`. */
export async function saveBuild(
  { manifest, files, maps }: Artifact,
  parent: string = tmpdir(),
): Promise<string> {
  const folder = await mkdtemp(join(parent, 'build-'));
  for (const [name, content] of files) await writeFile(join(folder, name), content);
  for (const [script, map] of maps) await writeFile(join(folder, mapFileOf(script)), map);
  await writeFile(join(folder, MANIFEST_FILE), JSON.stringify(manifest));
  return folder;
}
