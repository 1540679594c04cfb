import { ApiError } from '@bouture/shared/runtime';
import { useEffect, useState } from 'react';

export type Load = (signal: AbortSignal) => Promise<void>;

export interface LoadState {
  loading: boolean;
  error: ApiError | undefined;
}

/** Runs `load` whenever it changes, and aborts the run before it: a slow old answer never lands. */
export function useLoad(load: Load): LoadState {
  const [ended, setEnded] = useState<{ load: Load; error?: unknown }>();

  useEffect(() => {
    const controller = new AbortController();
    const end = (error?: unknown): void => {
      if (!controller.signal.aborted) setEnded({ load, error });
    };
    load(controller.signal).then(() => end(), end);
    return () => controller.abort();
  }, [load]);

  if (ended?.load !== load) return { loading: true, error: undefined };
  if (ended.error === undefined || ended.error instanceof ApiError)
    return { loading: false, error: ended.error };
  throw new Error('Loading failed for a reason other than the API', { cause: ended.error });
}
