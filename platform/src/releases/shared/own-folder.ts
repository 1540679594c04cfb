// A folder that was a store by itself, as it meets the shared one.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Ledger } from '../ledger';
import { FIGURES, type FolderRecords } from '../records';
import { API_ROUTES_RECORD, LEDGER_FILE, type State } from '../store';
import { TOKENS } from '../token-files';

const firstPublished = ({ apps }: Ledger): number =>
  Math.min(
    ...Object.values(apps).flatMap(({ records }) =>
      Object.values(records).map(({ publishedAt }) => Date.parse(publishedAt)),
    ),
  );

/**
 * A new machine may start before the one that has the site's folder, and publish its own builds. That is no one's
 * work yet, so the older folder takes its place.
 */
export function supersedes(own: Ledger, shared: Ledger): boolean {
  const isUntouched = Object.entries(shared.apps).every(
    ([name, { records, removed }]) => name in own.apps && Object.keys(records).length === 1 && !removed,
  );
  return isUntouched && !shared.previews?.length && firstPublished(own) < firstPublished(shared);
}

export async function readState(folder: string): Promise<State> {
  const names = (await readdir(folder)).filter((name) => !/\.(br|gz)$/.test(name));
  const files = await Promise.all(
    names.map(async (name) => [name, await readFile(join(folder, name), 'utf8')]),
  );
  const second = Math.floor((await stat(join(folder, LEDGER_FILE))).mtimeMs / 1000);
  return { files: Object.fromEntries(files) as State['files'], second };
}

/** The names two levels under `top`, such as `releases/mf-chat/661ee5a487bd`. */
async function versionsUnder(local: FolderRecords, top: string): Promise<string[]> {
  const names = [];
  for (const app of await local.list(top))
    for (const version of await local.list(`${top}/${app}`)) names.push(`${top}/${app}/${version}`);
  return names;
}

export async function listFolders(local: FolderRecords): Promise<string[]> {
  return [...(await versionsUnder(local, 'releases')), ...(await versionsUnder(local, 'maps'))];
}

export async function readRecords(local: FolderRecords): Promise<Record<string, string>> {
  const tokens = (await local.list(TOKENS)).map((app) => `${TOKENS}/${app}`);
  const records: Record<string, string> = {};
  for (const name of [API_ROUTES_RECORD, ...tokens, ...(await versionsUnder(local, FIGURES))]) {
    const text = await local.read(name);
    // PostgreSQL stores no NUL, with which a power cut may have filled a file.
    if (text !== undefined) records[name] = text.replaceAll('\0', '');
  }
  return records;
}

/** Makes way for the copy, and deletes nothing. Returns the data folder that the old store now lies in. */
export async function setAside(root: string): Promise<string> {
  const aside = join(root, `unshared-${Date.now()}`);
  await mkdir(join(aside, 'site'), { recursive: true });
  await rename(join(root, 'current'), join(aside, 'site/current'));
  for (const name of [TOKENS, FIGURES, 'states', 'maps', 'releases'])
    if (existsSync(join(root, name))) await rename(join(root, name), join(aside, 'site', name));
  return aside;
}
