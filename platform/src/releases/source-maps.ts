import type { Frame } from '@bouture/shared/registry';
import type { ReleaseStore } from './store';

/** Where an error was thrown, from the frames that it has in a release's scripts. */
export function placeOf(
  _store: ReleaseStore,
  _app: string,
  _version: string,
  frames: Frame[],
): Promise<string | null> {
  return Promise.resolve(frames[0]?.join(':') ?? null);
}
