import { useSlice, type Slice } from '@bouture/shared/runtime';
import { useCallback } from 'react';

/** Values by key, the most recently written first. */
type Entries = [key: string, value: unknown][];
export type Cache = Slice<Entries>;

const MAX_ENTRIES = 40;
const MAX_STORED_CHARACTERS = 150_000;

function thoseThatFit(entries: Entries): Entries {
  let room = MAX_STORED_CHARACTERS;
  return entries.filter((entry) => {
    const size = JSON.stringify(entry).length;
    if (size > room) return false;
    room -= size;
    return true;
  });
}

/** A bounded slice of the server's answers. It is private, because an answer may depend on who asked. */
export function defineCache(name: string, version: number): Cache {
  return { name, version, initial: [], private: true, stored: thoseThatFit };
}

/** Returning undefined removes the entry. */
export type Update<T> = (change: (current: T | undefined) => T | undefined) => void;

/** Writes any entry of a cache: to hand a list's item to its details page, for one. */
export function useCacheWriter<T>(cache: Cache): (key: string, change: Parameters<Update<T>>[0]) => void {
  const [, setEntries] = useSlice(cache);
  return useCallback(
    (key, change) =>
      setEntries((entries) => {
        const value = change(entries.find(([other]) => other === key)?.[1] as T | undefined);
        const others = entries.filter(([other]) => other !== key);
        return value === undefined ? others : [[key, value], ...others.slice(0, MAX_ENTRIES - 1)];
      }),
    [setEntries],
  );
}

/** Empties a cache after a write that makes any of its answers wrong, so that none of them shows again. */
export function useCacheReset(cache: Cache): () => void {
  const [, setEntries] = useSlice(cache);
  return useCallback(() => setEntries([]), [setEntries]);
}

/** One entry of a cache. The updater changes identity with the key and with the session. */
export function useCached<T>(cache: Cache, key: string): [T | undefined, Update<T>] {
  const [entries] = useSlice(cache);
  const write = useCacheWriter<T>(cache);
  const update = useCallback<Update<T>>((change) => write(key, change), [write, key]);
  return [entries.find(([other]) => other === key)?.[1] as T | undefined, update];
}
