import { defineCache, useCacheReset, type Cache } from '@bouture/shared/data';
import type { Collection } from '../requests';

/** Never stored: it holds what strangers wrote in confidence, and a moderator must not act on old answers. */
export const OFFICE_CACHE: Cache = { ...defineCache('content-office', 1), stored: () => [] };

/** Forgets every list that a write has made wrong, the public ones too. */
export function useForgetLists({ cache }: Collection): () => void {
  const resetPublic = useCacheReset(cache);
  const resetOffice = useCacheReset(OFFICE_CACHE);
  return () => {
    resetPublic();
    resetOffice();
  };
}
