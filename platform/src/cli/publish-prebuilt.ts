import { Refusal } from '../refusal';
import { readArtifact } from '../releases/artifact';
import { FROM_PACKAGE, isTakenOver } from '../releases/ledger';
import { runOperation } from '../releases/operations';
import type { ReleaseStore } from '../releases/store';

/** Publishes the package's builds as one set, and says what happened. A refusal leaves a live site as it is. */
export async function publishPrebuilt(store: ReleaseStore, folders: string[]): Promise<string[]> {
  if (folders.length === 0) return [];
  const { apps } = await store.readLedger();
  const builds = await Promise.all(folders.map(readArtifact));
  const artifacts = builds.filter(({ manifest }) => !isTakenOver(apps[manifest.app]));
  const notes = builds
    .filter((build) => !artifacts.includes(build))
    .map(({ manifest }) => `${manifest.app} is left as its team set it`);
  if (artifacts.length === 0) return notes;
  try {
    const { lines } = await runOperation(store, {
      command: 'deploy',
      artifacts,
      ifNew: true,
      commit: FROM_PACKAGE,
    });
    return [...lines, ...notes];
  } catch (error) {
    if (!(error instanceof Refusal) || Object.keys(apps).length === 0) throw error;
    return [
      ...notes,
      `The apps of this package were not published, and the site stays as it was. ${error.message}`,
    ];
  }
}
