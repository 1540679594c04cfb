// Formats 1 and 2, which every later version must read. In order:
//   manifest.json
//   tables/{table}/{n}.json   rows, each an array of PostgreSQL's text for the manifest's columns, or null
//   pictures/{name}
//   releases/{app}.json       format 2 alone: a live release, as the platform writes it
import { z } from 'zod';
import { VERSION } from '../database/version';
import { StartupError } from '../system/startup-error';
import { readArchive, type Entry } from './archive';

export const FORMAT = 2;
const MANIFEST = 'manifest.json';

/** The part that no later format may change. */
const header = z.object({ product: z.literal('bouture'), format: z.int().positive(), version: z.string() });

const manifestSchema = header.extend({
  created_at: z.string(),
  migrations: z.array(z.number()).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), last_value: z.string(), is_called: z.boolean() })),
});

export type Manifest = z.infer<typeof manifestSchema>;

export type Part =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'rows'; table: string; bytes: Buffer }
  | { kind: 'picture'; name: string; bytes: Buffer }
  | { kind: 'release'; bytes: Buffer };

export interface Totals {
  rows: number;
  pictureFiles: number;
}

/** No part of it starts with a dot, so it cannot lead out of the store. */
export function isPictureName(name: string): boolean {
  return name.split('/').every((part) => /^\w[\w.-]*$/.test(part));
}

export function manifestEntry(manifest: Manifest): Entry {
  return { name: MANIFEST, bytes: Buffer.from(JSON.stringify(manifest, null, 2)) };
}

export function rowsEntry(table: string, batch: number, rows: string[]): Entry {
  const name = `tables/${encodeURIComponent(table)}/${batch}.json`;
  return { name, bytes: Buffer.from(`[\n${rows.join(',\n')}\n]\n`) };
}

export function pictureEntry(name: string, bytes: Buffer): Entry {
  return { name: `pictures/${name}`, bytes };
}

export function releaseEntry({ name, bytes }: Entry): Entry {
  return { name: `releases/${name}.json`, bytes };
}

function parseManifest(file: string, { name, bytes }: Entry): Manifest {
  if (name !== MANIFEST) throw new Error('The manifest is missing');
  const json: unknown = JSON.parse(bytes.toString());
  const { format, version } = header.parse(json);
  if (format <= FORMAT) return manifestSchema.parse(json);
  throw new StartupError(
    `${file} was written by Bouture ${version} in a later format, and this is Bouture ${VERSION}: install the latest version.`,
  );
}

function parsePart({ name, bytes }: Entry, { tables }: Manifest): Part {
  const picture = /^pictures\/(.+)$/.exec(name)?.[1];
  if (picture && isPictureName(picture)) return { kind: 'picture', name: picture, bytes };
  if (name.startsWith('releases/')) return { kind: 'release', bytes };
  const table = decodeURIComponent(/^tables\/([^/]+)\/\d+\.json$/.exec(name)?.[1] ?? '');
  if (tables.some((listed) => listed.name === table)) return { kind: 'rows', table, bytes };
  throw new Error(`${name} has no place here`);
}

/** The manifest, then the rest. Throws a StartupError, at the latest after the last part, unless all is well. */
export async function* readBackup(file: string): AsyncGenerator<Part> {
  let manifest: Manifest | undefined;
  try {
    for await (const entry of readArchive(file)) {
      if (manifest) yield parsePart(entry, manifest);
      else yield { kind: 'manifest', manifest: (manifest = parseManifest(file, entry)) };
    }
  } catch (cause) {
    if (cause instanceof StartupError) throw cause;
    const { syscall, code = '' } = cause as NodeJS.ErrnoException;
    if (syscall)
      throw new StartupError(`Cannot read ${file} (${code}): check its path and its owner.`, { cause });
    throw manifest ? damaged(file, cause) : foreign(file, cause);
  }
}

function damaged(file: string, cause: unknown): StartupError {
  return new StartupError(`${file} is cut short or was altered: restore another copy of it.`, { cause });
}

function foreign(file: string, cause?: unknown): StartupError {
  return new StartupError(`${file} is not a Bouture backup: name a file that \`bouture backup\` wrote.`, {
    cause,
  });
}

/** Reads the whole file. */
export async function verifyBackup(file: string): Promise<Manifest> {
  let manifest: Manifest | undefined;
  for await (const part of readBackup(file)) if (part.kind === 'manifest') ({ manifest } = part);
  if (!manifest) throw foreign(file);
  return manifest;
}
