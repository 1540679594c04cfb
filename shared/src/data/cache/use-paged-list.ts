import { useNavigationType } from '@bouture/shared/router';
import { useApi, useSliceStore, type ApiPage } from '@bouture/shared/runtime';
import { useMemo } from 'react';
import type { ApiItem, ApiPath, ListRoute } from '../../contract';
import type { LoadState } from '../use-load';
import { withQuery, type Query } from '../with-query';
import { entryOf, type Cache } from './cache';
import { followPages } from './follow-pages';
import { useFollower } from './use-follower';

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

/** A list that grows by one page at a time. Its cached pages show at once, and are then fetched again. */
export function usePagedList<T extends { id: number }, Path extends string = string>(
  cache: Cache,
  path: ApiPath<ListRoute, Path>,
  query?: Query,
): EditableList<ApiItem<Path, T>>;
export function usePagedList<T extends { id: number }>(
  cache: Cache,
  path: string,
  query: Query = {},
): EditableList<T> {
  const api = useApi();
  const store = useSliceStore(cache);
  const firstPath = withQuery(path, query);
  // Back returns to all that was loaded, so that the scroll position has somewhere to land.
  const isReturning = (useNavigationType() as string) === 'POP';

  const follower = useMemo(() => {
    const entry = entryOf<ApiPage<T>[]>(store, firstPath);
    const early = api.arrived<T[]>(firstPath);
    return followPages<T>({
      entry,
      firstPath,
      early: early && { items: early.data, next: early.next },
      fetchPage: (next, signal) => api.page(next, { signal }),
      depth: (isReturning ? entry.get()?.length : undefined) ?? 1,
    });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only the navigation that opens the list counts
  }, [api, store, firstPath]);

  const { loadMore, retry, put, remove } = follower;
  return { ...useFollower(follower), loadMore, retry, put, remove };
}
