import type { Announce } from '@bouture/shared/contract';
import { defineCache, usePagedList, type PagedList, type Query } from '@bouture/shared/data';

// Raise the version when the shape of what the cache holds changes.
const cache = defineCache('plants', 1);

export function usePlants(query: Query): PagedList<Announce> {
  return usePagedList(cache, '/announces/accepted', query);
}
