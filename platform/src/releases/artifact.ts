import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../refusal';
import { FEDERATION_MANIFEST_FILE } from './federation-manifest';
import {
  describeIssues,
  integrityOf,
  MANIFEST_FILE,
  manifestSchema,
  versionOf,
  type Manifest,
} from './manifest';

/** A finished build, in memory, whose files are exactly those that its manifest names. */
export interface Artifact {
  manifest: Manifest;
  files: Map<string, Buffer>;
  /**
   * The source maps, by their scripts' names. The manifest does not list them, so they are no part of the version,
   * and a server that knows nothing of maps publishes none.
   */
  maps: Map<string, string>;
}

const MAX_MAPS_MB = 8;

export const mapFileOf = (script: string): string => `${script}.map`;

/** Gathers the maps that a manifest's scripts have, and refuses too heavy a set. */
export async function gatherMaps(
  { app, files }: Manifest,
  read: (script: string) => Promise<string | undefined> | string | undefined,
): Promise<Artifact['maps']> {
  const maps = new Map<string, string>();
  let bytes = 0;
  for (const script of Object.keys(files).filter((name) => name.endsWith('.js'))) {
    const map = await read(script);
    if (!map) continue;
    if ((bytes += Buffer.byteLength(map)) > MAX_MAPS_MB * 1e6) {
      throw new Refusal(
        `The source maps of ${app} weigh over ${MAX_MAPS_MB} MB: delete the largest .map files from its build, and pass it with --from.`,
      );
    }
    maps.set(script, map);
  }
  return maps;
}

export function parseManifest(text: string, source: string): Manifest {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal(`${MANIFEST_FILE} of ${source} is not JSON: build it again.`);
  }
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) {
    throw new Refusal(`${MANIFEST_FILE} of ${source} is not valid (${describeIssues(parsed.error)}).`);
  }
  // The manifest is kept as written, since its version also covers fields that only a newer build knows.
  const manifest = json as Manifest;
  if (versionOf(manifest) !== manifest.version) {
    throw new Refusal(`${MANIFEST_FILE} of ${source} was altered after the build: build it again.`);
  }
  return manifest;
}

/** Gathers a manifest's files, and refuses one that is missing or altered. */
export async function assembleArtifact(
  manifest: Manifest,
  read: (name: string) => Promise<Buffer | undefined> | Buffer | undefined,
  readMap: Parameters<typeof gatherMaps>[1],
): Promise<Artifact> {
  const files = new Map<string, Buffer>();
  const named = [manifest.entry, ...Object.values(manifest.modules).flat(), ...Object.keys(manifest.files)];
  for (const name of new Set(named)) {
    const content = await read(name);
    const subject = `${name} of ${manifest.app} ${manifest.version}`;
    if (!content) throw new Refusal(`${subject} is missing: build it again.`);
    if (integrityOf(content) !== manifest.files[name]) {
      throw new Refusal(`${subject} was altered after the build: build it again.`);
    }
    files.set(name, content);
  }
  return { manifest, files, maps: await gatherMaps(manifest, readMap) };
}

export async function readManifest(folder: string): Promise<Manifest> {
  const text = await readFile(join(folder, MANIFEST_FILE), 'utf8').catch(() => {
    throw new Refusal(
      `${folder} is not a build: ${MANIFEST_FILE} is missing. A stock Module Federation build needs ${FEDERATION_MANIFEST_FILE} instead, which @module-federation/enhanced writes.`,
    );
  });
  return parseManifest(text, folder);
}

export async function readArtifact(folder: string): Promise<Artifact> {
  const manifest = await readManifest(folder);
  const read = (name: string): Promise<Buffer | undefined> =>
    readFile(join(folder, name)).catch(() => undefined);
  return assembleArtifact(manifest, read, async (script) => (await read(mapFileOf(script)))?.toString());
}
