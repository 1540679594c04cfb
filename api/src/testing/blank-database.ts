import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';

const CACHE = fileURLToPath(new URL('../../.cache/', import.meta.url));

/** A database as PGlite creates it, before any migration. Creating one takes seconds, so test files share a copy. */
export async function blankDatabase(): Promise<Blob> {
  const manifest = join(
    dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite')),
    '../package.json',
  );
  const file = join(CACHE, `blank-${createHash('sha256').update(readFileSync(manifest)).digest('hex')}.tar`);
  if (!existsSync(file)) {
    const client = await PGlite.create();
    const dump = await client.dumpDataDir('none');
    await client.close();
    const draft = `${file}.${randomUUID()}`;
    await mkdir(CACHE, { recursive: true });
    await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
    await rename(draft, file);
  }
  return new Blob([await readFile(file)]);
}
