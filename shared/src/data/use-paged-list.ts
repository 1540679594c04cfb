import { useNavigationType } from '@bouture/shared/router';
import { useApi, type ApiPage } from '@bouture/shared/runtime';
import { useCallback, useMemo, useState } from 'react';
import { useCached, type Cache } from './cache';
import { useArrived } from './use-arrived';
import { useEdits } from './use-edits';
import { useLoad, type Load, type LoadState } from './use-load';
import { withQuery, type Query } from './with-query';

export interface PagedList<T> extends LoadState {
  /** Undefined until there is something to show. */
  items: T[] | undefined;
  hasMore: boolean;
  /** A page is awaited. A refresh of the shown ones sets `loading` alone, and must not disable "Load more". */
  loadingMore?: boolean;
  loadMore: () => void;
  /** Repeats what failed; after a success, fetches the shown pages again. */
  retry: () => void;
}

export interface EditableList<T> extends PagedList<T> {
  /** Replaces the item with the same id, or else adds it at the top. */
  put: (item: T) => void;
  remove: (id: number) => void;
}

/** Show `depth` pages of `key`, of which those in `fresh` need no fetching. */
interface Wanted<T> {
  key: string;
  depth: number;
  fresh: ApiPage<T>[];
}

const afresh = <T>(wanted: Wanted<T>): Wanted<T> => ({ ...wanted, fresh: [] });

/** A list that grows by one page at a time. Its cached pages show at once, and are then fetched again. */
export function usePagedList<T extends { id: number }>(
  cache: Cache,
  path: string,
  query: Query = {},
): EditableList<T> {
  const api = useApi();
  const key = withQuery(path, query);
  const [pages, update] = useCached<ApiPage<T>[]>(cache, key);

  // Back returns to all that was loaded, so that the scroll position has somewhere to land.
  const returning = (useNavigationType() as string) === 'POP';
  const opening = (): Wanted<T> => ({ key, depth: returning ? (pages?.length ?? 1) : 1, fresh: [] });
  const [wanted, setWanted] = useState(opening);
  if (wanted.key !== key || (!pages && wanted.fresh.length > 0)) setWanted(opening());

  const { edit, watchEdits } = useEdits(update);
  const load = useCallback<Load>(
    async (signal) => {
      const wasEdited = watchEdits();
      const loaded = [...wanted.fresh];
      let next = loaded.length > 0 ? loaded.at(-1)?.next : wanted.key;
      while (next && loaded.length < wanted.depth) {
        const page: ApiPage<T> = await api.page<T>(next, { signal });
        loaded.push(page);
        next = page.next;
      }
      const kept = wanted.fresh.length;
      if (wasEdited()) setWanted(afresh);
      else update((current = loaded) => [...current.slice(0, kept), ...loaded.slice(kept)]);
    },
    [api, wanted, update, watchEdits],
  );
  const state = useLoad(load);
  const arrived = useArrived<T[]>(key, Boolean(pages) || !state.loading);
  const shown = useMemo(() => pages?.slice(0, wanted.depth), [pages, wanted.depth]);

  // Removals can use up all that is shown while more remains: that is not an empty list.
  const settled = !state.loading && !state.error;
  if (settled && wanted.key === key && shown?.at(-1)?.next && shown.every(({ items }) => items.length === 0))
    setWanted({ key, depth: shown.length + 1, fresh: shown });

  // The cache was emptied under a list that is on screen.
  if (settled && !pages) setWanted(opening());

  const editItems = (change: (items: T[], isFirstPage: boolean) => T[]): void => {
    edit((current) => current?.map((page, index) => ({ ...page, items: change(page.items, index === 0) })));
    // Replaces at once a load whose answer would be dropped.
    if (state.loading || !pages) setWanted(afresh);
  };

  return {
    ...state,
    items: useMemo(() => shown && uniqueById(shown.flatMap((page) => page.items)), [shown]) ?? arrived?.data,
    hasMore: Boolean((shown?.at(-1) ?? arrived)?.next),
    loadingMore: state.loading && (shown?.length ?? 0) < wanted.depth,
    // A click and a refresh can come before the same render: each builds on what the other asked.
    loadMore: () => {
      if (!shown) return;
      const depth = shown.length + 1;
      setWanted((last) => ({ key, depth, fresh: settled && last === wanted ? shown : last.fresh }));
    },
    retry: () => setWanted((last) => (state.error ? { ...last } : afresh(last))),
    put: (item) => {
      editItems((items, isFirstPage) => {
        const known = shown?.some((page) => page.items.some(({ id }) => id === item.id));
        if (known) return items.map((other) => (other.id === item.id ? item : other));
        // It may have been put already since `shown` was rendered.
        return isFirstPage ? [item, ...items.filter(({ id }) => id !== item.id)] : items;
      });
    },
    remove: (id) => editItems((items) => items.filter((item) => item.id !== id)),
  };
}

function uniqueById<T extends { id: number }>(items: T[]): T[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}
