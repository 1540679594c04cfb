import { restartDownloads } from './federation';
import { fetchRegistry } from './fetch-registry';

/** Tries a remote again; or reloads, when the cure may be a release that this tab has not heard of. */
export async function tryAgain(app: string, retry: () => unknown): Promise<void> {
  restartDownloads(app);
  const known = window.boutureBoot?.registry;
  const now = known && (await fetchRegistry());
  if (now && JSON.stringify(now) !== JSON.stringify(known)) location.reload();
  else await retry();
}
