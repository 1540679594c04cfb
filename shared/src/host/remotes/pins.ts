import type { Boot } from '../../boot/boot-state';
import { PIN, readPins, writePins } from '../../boot/pin-storage';
import { fetchRelease } from './fetch-release';

export interface Pins {
  /** Each as `app@version`, or `app@name` for a preview. */
  applied: string[];
  /** A pin named a release that the site does not list. The pin's text comes from a link, so it is never shown. */
  refused: boolean;
}

/** Puts the releases that this tab has pinned in place of the usual ones. */
export async function applyPins({ registry, releases }: Boot): Promise<Pins> {
  const url = new URL(location.href);
  const asked = [...readPins().split(' ').filter(Boolean), ...url.searchParams.getAll(PIN)];
  // Out of the address, so that a link copied from this tab pins nobody else's.
  url.searchParams.delete(PIN);
  history.replaceState(history.state, '', url);

  const applied = new Map<string, string>();
  let refused = false;
  for (const pin of asked) {
    const [, app = '', wanted = ''] = /^([^@]+)@([^@]+)$/.exec(pin) ?? [];
    const found = await fetchRelease(registry, app, wanted);
    if (found) {
      releases[app] = found.release;
      applied.set(app, `${app}@${found.preview ?? wanted}`);
    } else refused = true;
  }
  writePins([...applied.values()].join(' '));
  return { applied: [...applied.values()], refused };
}

export function leavePins(): void {
  writePins('');
  location.reload();
}
