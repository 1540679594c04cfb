import { useCallback, useRef } from 'react';
import type { Update } from './cache';

interface Edits<T> {
  edit: Update<T>;
  /** Call it as a load starts. What it returns tells whether an edit has come since. */
  watchEdits: () => () => boolean;
}

/** Local changes to a cached answer. An answer on its way may predate one, and must not undo it. */
export function useEdits<T>(update: Update<T>): Edits<T> {
  const count = useRef(0);
  const edit = useCallback<Update<T>>(
    (change) => {
      count.current += 1;
      update(change);
    },
    [update],
  );
  const watchEdits = useCallback(() => {
    const before = count.current;
    return () => count.current !== before;
  }, []);
  return { edit, watchEdits };
}
