import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const IGNORED = /^(dist|node_modules|\..*)$|\.test\.tsx?$/;

/** The sources: no test, no build and nothing installed. */
export function filesUnder(path: string): string[] {
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !IGNORED.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)],
    );
}

/** Changes whenever a source file under `folders` does, and is the same on every machine. */
export function hashOfSources(folders: (string | URL)[]): string {
  const hash = createHash('sha256');
  const paths = folders.map((folder) => (folder instanceof URL ? fileURLToPath(folder) : folder));
  for (const [index, folder] of paths.entries()) {
    for (const file of filesUnder(folder).sort())
      hash.update(`${index} ${relative(folder, file)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Changes whenever a source file under `folders` does, or an installed package. */
export function fingerprint(root: string, folders: (string | URL)[]): string {
  // npm's record of what is installed, which may lag behind the lockfile.
  const record = join(root, 'node_modules/.package-lock.json');
  // Without the record, as after another package manager, nothing counts as unchanged.
  const installed = existsSync(record) ? readFileSync(record) : randomUUID();
  return createHash('sha256').update(installed).update(hashOfSources(folders)).digest('hex');
}
