import { ApiError, useApi } from '@bouture/shared/runtime';
import { useCallback, useState } from 'react';
import { useCached, type Cache, type Update } from './cache';
import { useArrived } from './use-arrived';
import { useEdits } from './use-edits';
import { useLoad, type Load, type LoadState } from './use-load';

export interface Resource<T> extends LoadState {
  /** The cached answer at once, then the fresh one. */
  data: T | undefined;
  retry: () => void;
  update: Update<T>;
}

/** The answer of `GET path`, cached under that path. With `body`, of a POST that only reads. No path, no call. */
export function useResource<T>(cache: Cache, path: string | undefined, body?: object): Resource<T> {
  const api = useApi();
  const json = body ? JSON.stringify(body) : '';
  const [data, update] = useCached<T>(cache, (path ?? '') + json);
  const [attempt, setAttempt] = useState({});
  const { edit, watchEdits } = useEdits(update);

  const load = useCallback<Load>(
    async (signal) => {
      if (path === undefined) return;
      const wasEdited = watchEdits();
      try {
        const fresh = await (json
          ? api.post<T>(path, JSON.parse(json) as object, { signal })
          : api.get<T>(path, { signal }));
        if (wasEdited()) setAttempt({});
        else update(() => fresh);
      } catch (error) {
        if (error instanceof ApiError && error.status === 404) update(() => undefined);
        throw error;
      }
    },
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a new attempt is a new load
    [api, path, json, update, watchEdits, attempt],
  );
  const retry = useCallback(() => setAttempt({}), []);

  const state = useLoad(load);
  const arrived = useArrived<T>(body ? undefined : path, data !== undefined || !state.loading);

  return { ...state, data: data ?? arrived?.data, retry, update: edit };
}
