import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CHECKOUT } from '@bouture/platform/testing/server';

const FOLDERS = [
  'bench/src/api/data',
  'api/assets/migrations',
  'api/src/services/words',
  'api/src/services/plants',
];
const FILES = [
  'api/assets/places.tsv',
  'api/assets/plants.tsv',
  'api/src/services/search/terms.ts',
  'api/src/features/places/towns.ts',
];

function fingerprint(engine: string): string {
  const listed = FOLDERS.flatMap((folder) =>
    readdirSync(join(CHECKOUT, folder))
      .filter((name) => /\.(ts|sql)$/.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );
  const hash = createHash('sha256').update(engine);
  for (const file of [...listed, ...FILES]) hash.update(readFileSync(join(CHECKOUT, file)));
  return hash.digest('hex').slice(0, 16);
}

/** The folder that `make` filled, now or earlier. Another generator, schema or engine replaces it. */
export async function cached(
  name: string,
  engine: string,
  make: (folder: string) => Promise<void>,
): Promise<string> {
  const home = join(CHECKOUT, '.cache/bench-api', name);
  const folder = join(home, fingerprint(engine));
  if (!existsSync(folder)) {
    const draft = join(home, 'draft');
    await rm(home, { recursive: true, force: true });
    await mkdir(draft, { recursive: true });
    await make(draft);
    await rename(draft, folder);
  }
  return folder;
}
