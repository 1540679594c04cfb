import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { mapFileOf } from '../releases/artifact';
import { slimMap } from '../releases/slim-map';
import type { Rewritten } from './rewritten';
import type { StockBuild } from './stock-build';

/** A script's map is inside it, or where its last line says, or beside it. */
async function readMap({ folder, files }: StockBuild, path: string): Promise<string> {
  const [, url = ''] = /\/\/# sourceMappingURL=(\S*)\s*$/.exec(String(files.get(path))) ?? [];
  if (url.startsWith('data:')) return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64').toString();
  const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
  // Joined under "/", so that it cannot climb out of the build.
  return read(posix.join('/', posix.dirname(path), url.replace(/\?.*/, ''))).catch(() =>
    read(mapFileOf(path)),
  );
}

/** The map of a stock script as the release has rewritten it. Undefined if it has none that can be read. */
export function stockMap(build: StockBuild, path: string, script: Rewritten): Promise<string | undefined> {
  return readMap(build, path)
    .then((json) => slimMap(json, script.mover()))
    .catch(() => undefined);
}
