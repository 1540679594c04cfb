import { ApiError, useApi, useSliceStore } from '@bouture/shared/runtime';
import { useCallback, useMemo } from 'react';
import type { ApiAnswer, ApiPath, GetRoute, PostRoute } from '../../contract';
import type { LoadState } from '../use-load';
import { entryOf, type Cache, type Update } from './cache';
import { followAnswer, type Change } from './follow-answer';
import { useFollower } from './use-follower';

export interface Resource<T> extends LoadState {
  /** The cached answer at once, then the fresh one. */
  data: T | undefined;
  retry: () => void;
  update: Update<T>;
}

/** The answer of `GET path`, cached under that path. No path, no call. */
export function useResource<T, Path extends string = string>(
  cache: Cache,
  path: ApiPath<GetRoute, Path> | undefined,
): Resource<ApiAnswer<GetRoute, Path, T>>;
/** With `body`, the answer of a POST that only reads. */
export function useResource<T, Path extends string = string>(
  cache: Cache,
  path: ApiPath<PostRoute, Path> | undefined,
  body: object | undefined,
): Resource<ApiAnswer<PostRoute, Path, T>>;
export function useResource<T>(cache: Cache, path: string | undefined, body?: object): Resource<T> {
  const api = useApi();
  const store = useSliceStore(cache);
  const json = body ? JSON.stringify(body) : '';

  const follower = useMemo(
    () =>
      followAnswer<T>({
        entry: entryOf(store, (path ?? '') + json),
        early: path && !json ? api.arrived<T>(path)?.data : undefined,
        async load(signal): Promise<Change<T>> {
          if (path === undefined) return (current) => current;
          const fresh = await (json
            ? api.post<T>(path, JSON.parse(json) as object, { signal })
            : api.get<T>(path, { signal }));
          return () => fresh;
        },
        isGone: (error) => error instanceof ApiError && error.status === 404,
      }),
    [api, store, path, json],
  );

  const { value: data, ...state } = useFollower(follower);
  const retry = useCallback(() => follower.load(true), [follower]);
  return { ...state, data, retry, update: follower.edit };
}
