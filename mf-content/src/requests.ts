import type { Article, CommunityEvent } from '@bouture/shared/contract';
import {
  defineCache,
  useCacheWriter,
  usePagedList,
  type Cache,
  type PagedList,
  type Query,
} from '@bouture/shared/data';

/** A list at `path`, each of whose items is at `path/{id}`. */
export interface Collection {
  cache: Cache;
  path: '/articles' | '/events';
}

export const ARTICLES: Collection = { cache: defineCache('articles', 2), path: '/articles' };
export const EVENTS: Collection = { cache: defineCache('events', 2), path: '/events' };

export function itemPath<Id extends number | string>(
  { path }: Collection,
  id: Id,
): `${Collection['path']}/${Id}` {
  return `${path}/${id}`;
}

/** Leaves an item in the cache, so that its dialog opens full on a page that has not loaded it yet. */
export function useHandOver(collection: Collection): (item: { id: number }) => void {
  const write = useCacheWriter(collection.cache);
  return (item) => write(itemPath(collection, item.id), () => item);
}

export function useArticles(query: Query): PagedList<Article> {
  return usePagedList(ARTICLES.cache, '/articles', query);
}

export function useEvents(query: Query): PagedList<CommunityEvent> {
  return usePagedList(EVENTS.cache, '/events', query);
}
