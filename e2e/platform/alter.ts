import { readFile, rm, writeFile } from 'node:fs/promises';

/** Adds to a file of the store, as damage or an intruder would, and returns what mends it. */
export async function alter(file: string, addition: string): Promise<() => Promise<void>> {
  const content = await readFile(file, 'utf8');
  for (const copy of ['.br', '.gz']) await rm(file + copy);
  await writeFile(file, addition + content);
  return () => writeFile(file, content);
}
