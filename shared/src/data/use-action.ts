import { ApiError } from '@bouture/shared/runtime';
import { useRef, useState } from 'react';

export interface Action<Args extends unknown[]> {
  /** Does nothing while a run is pending, so a double click acts once. */
  run: (...args: Args) => void;
  pending: boolean;
  /** Why the last run was refused. */
  error: ApiError | undefined;
  /** What the server said of one field in the last run. */
  fieldError: (name: string) => string | undefined;
}

/** Something that a visitor does, such as sending a form. */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<void>,
  onError?: (error: ApiError) => void,
): Action<Args> {
  const running = useRef(false);
  const [state, setState] = useState<{ pending: boolean; error?: ApiError }>({ pending: false });

  const run = async (args: Args): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setState({ pending: true });
    let error: ApiError | undefined;
    try {
      await act(...args);
    } catch (thrown) {
      if (!(thrown instanceof ApiError)) throw thrown;
      error = thrown;
      onError?.(error);
    } finally {
      running.current = false;
      setState({ pending: false, error });
    }
  };

  return {
    run: (...args) => void run(args),
    pending: state.pending,
    error: state.error,
    fieldError: (name) => state.error?.errors[name]?.join('\n'),
  };
}
