import { atom, type Atom } from 'jotai';
import type { User } from '../../contract';
import type { Drafts } from '../../runtime/drafts';
import type { OpenDrafts, Services } from '../../runtime/services';
import type { Store } from '../state/slices';
import { GUEST, openDraftDatabase } from './database';
import { openDrafts } from './open-drafts';

/** Storage that does not answer must not keep a member signed in: the question is then asked anyway. */
const COUNT_LIMIT_MS = 3000;

export type HostDrafts = Services['drafts'] & {
  /** Whether logging out would erase something, in any remote. */
  hasAny: () => Promise<boolean>;
  /** Waits for the tab's drafts to be stored. False if a reload would lose one. */
  areStored: () => Promise<boolean>;
  /** Erases the drafts of a member, by default whoever is signed in, and those typed here as a guest. */
  clear: (memberId?: number) => void;
};

export function createDrafts(store: Store, user: Atom<User | null>, lifetime: AbortSignal): HostDrafts {
  const database = openDraftDatabase();
  const owner = atom((get) => get(user)?.id ?? GUEST);
  let opened = new Map<string, Drafts<unknown>>();
  let closing = new AbortController();

  const current = atom((get): OpenDrafts => {
    const id = get(owner);
    closing.abort();
    const { signal } = (closing = new AbortController());
    const own = (opened = new Map<string, Drafts<unknown>>());
    return <T>(app: string, kind: string) => {
      const drafts = own.get(`${app}/${kind}`) ?? openDrafts(database, [id, app, kind], signal);
      own.set(`${app}/${kind}`, drafts);
      return drafts as Drafts<T>;
    };
  });
  // Subscribed, so that one member's drafts close the moment that another signs in, on screen or not.
  store.sub(current, () => undefined);
  lifetime.addEventListener('abort', () => closing.abort());

  return {
    current,
    async hasAny() {
      const counted = database.count(store.get(owner)).catch(() => 0);
      const late = new Promise<number>((resolve) => setTimeout(resolve, COUNT_LIMIT_MS, 1));
      const stored = await Promise.race([counted, late]);
      return stored > 0 || [...opened.values()].some((drafts) => drafts.all().size > 0);
    },
    async areStored() {
      const stored = [...opened.values()].map(
        async (drafts) => (await drafts.sync()) || drafts.all().size === 0,
      );
      return (await Promise.all(stored)).every(Boolean);
    },
    clear(memberId) {
      for (const id of [memberId ?? store.get(owner), GUEST]) database.clear(id).catch(() => undefined);
    },
  };
}
