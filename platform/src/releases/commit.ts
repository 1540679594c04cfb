// Makes a changed ledger the truth on disk, and deletes the builds that it no longer names.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { figuresOf } from '../health/figure-files';
import type { Artifact } from './artifact';
import { check } from './check';
import { deriveSite } from './derive-site';
import { Change, type Author } from './history';
import { isStored, liveVersion, servedVersions, type Ledger } from './ledger';
import { expirePreviews } from './previews';
import type { ReleaseStore } from './store';
import { expire, isExpired, markSuperseded } from './transitions';

function isArriving({ manifest: { app, version } }: Artifact, before: Ledger, after: Ledger): boolean {
  return liveVersion(before.apps[app]) !== version && servedVersions(after.apps[app]).includes(version);
}

async function switchLedger(
  store: ReleaseStore,
  { before, after, entries }: Change,
  builds: Artifact[] = [],
): Promise<void> {
  markSuperseded(after);
  const isChanged = JSON.stringify(after) !== JSON.stringify(before);
  const arriving = builds.filter((build) => isArriving(build, before, after));
  if (isChanged) await check(store, before, after, arriving);
  // A build that is live already is offered too, which mends a copy that was damaged in the store.
  for (const build of builds) await store.addRelease(build);
  if (isChanged) await store.switchTo(after, await deriveSite(store, after), entries);
}

/** Checks a changed ledger, publishes it with the builds that it needs, and clears the previews that have ended. */
export async function commit(store: ReleaseStore, change: Change, builds: Artifact[] = []): Promise<void> {
  const { before, after } = change;
  expirePreviews(after);
  await switchLedger(store, change, builds);
  for (const { app, version } of before.previews ?? []) {
    if (!isStored(after, app, version)) await store.deleteRelease(app, version);
  }
}

export async function prune(
  store: ReleaseStore,
  only: string | undefined,
  author: Author,
): Promise<string[]> {
  const change = new Change(await store.readLedger());
  const { before, after } = change;
  const names = (await readdir(store.releasesFolder).catch(() => [])).filter(
    (name) => name === (only ?? name),
  );
  for (const [name, app] of Object.entries(after.apps)) {
    if (name === (only ?? name))
      change.apply(author, 'prune', name, () => `${name} ${expire(app).join(', ')}: deleted`);
  }
  expirePreviews(after, only);
  await switchLedger(store, change);

  const lines: string[] = [];
  for (const name of names) {
    for (const version of await readdir(join(store.releasesFolder, name))) {
      if (isStored(after, name, version)) continue;
      // A folder that no ledger knows was left by a command that was killed.
      const isOrphan = !isStored(before, name, version);
      if (isOrphan && !isExpired((await stat(store.folderOf(name, version))).mtimeMs)) continue;
      await store.deleteRelease(name, version);
      await store.records.remove(figuresOf(name, version));
      lines.push(`${name} ${version} is deleted`);
    }
  }
  return lines.length > 0 ? lines : ['Nothing is old enough to delete.'];
}
