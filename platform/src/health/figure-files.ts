// Figures lie in the release store, so that a command reads them while the server holds the database.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { ReleaseStore } from '../releases/store';
import { withLock } from '../with-lock';
import { addNews, noFigures, type Figures, type Received } from './figures';

/** Figures are not worth a sync, so a power cut may leave a damaged file: the count then starts again. */
export function readFigures(store: ReleaseStore, app: string, version: string): Promise<Figures> {
  return readFile(store.figuresOf(app, version), 'utf8')
    .then((text) => JSON.parse(text) as Figures)
    .catch(noFigures);
}

/** Several server processes may share the store. A deploy's lock is not taken, since a deploy lasts. */
export async function addToFigures(
  store: ReleaseStore,
  app: string,
  version: string,
  received: Received[],
): Promise<void> {
  const file = store.figuresOf(app, version);
  await mkdir(dirname(file), { recursive: true });
  await withLock(`${dirname(file)}.lock`, async () => {
    const figures = await readFigures(store, app, version);
    addNews(figures, received);
    await writeFile(`${file}.new`, JSON.stringify(figures));
    await rename(`${file}.new`, file);
  });
}
