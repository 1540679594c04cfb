import { atom, type PrimitiveAtom } from 'jotai';
import { applyLook, asIdentity, composedIdentity, knownIdentity } from '../../boot/site';
import { STORAGE_KEYS } from '../../boot/visitor';
import { DEFAULT_IDENTITY, identityOf, type Site, type SiteIdentity } from '../../contract';
import type { Api } from '../../runtime/api';
import type { Store } from './slices';
import type { SafeStorage } from './storage';

export interface HostSite {
  current: PrimitiveAtom<SiteIdentity>;
  set: (site: Site) => void;
  /** Takes the identity that came with the page, or else asks the server. It never rejects. */
  load: () => Promise<void>;
}

/** The site's identity: the last one known, until the server tells. */
export function createSite(store: Store, storage: SafeStorage, api: Api): HostSite {
  const current = atom(knownIdentity() ?? DEFAULT_IDENTITY);

  function show(identity: SiteIdentity): void {
    applyLook(identity);
    if (identity.updated_at !== store.get(current).updated_at) store.set(current, identity);
  }

  function keep(identity: SiteIdentity): void {
    storage.write(STORAGE_KEYS.site, JSON.stringify(identity));
    show(identity);
  }

  const set = (site: Site): void => keep(identityOf(site));

  storage.watch(STORAGE_KEYS.site, () => {
    const stored = asIdentity(storage.read(STORAGE_KEYS.site));
    // Another tab may have opened a page from the browser's cache.
    if (stored && stored.updated_at > store.get(current).updated_at) show(stored);
  });

  return {
    current,
    set,
    async load() {
      const composed = composedIdentity();
      if (composed) keep(composed);
      else await api.get('/site').then(set, () => undefined);
    },
  };
}
