import { useLoad } from '@bouture/shared/data';
import { useApi, type Api, type ApiError } from '@bouture/shared/runtime';
import { useCallback, useState } from 'react';

interface Answer<Data> {
  /** The last one stays while the next is awaited. */
  data: Data | undefined;
  loading: boolean;
  error: ApiError | undefined;
  reload: () => void;
}

/** Asks when it is shown and when the question changes. Unlike a resource, its answer is never stored. */
export function useAnswer<Question, Data>(
  ask: (api: Api, question: Question, signal: AbortSignal) => Promise<Data>,
  question: Question,
): Answer<Data> {
  const api = useApi();
  const [data, setData] = useState<Data>();
  const [round, setRound] = useState(0);
  const key = JSON.stringify([question, round]);
  const state = useLoad(
    useCallback(
      async (signal) => setData(await ask(api, (JSON.parse(key) as [Question])[0], signal)),
      [api, ask, key],
    ),
  );
  return { ...state, data, reload: () => setRound((count) => count + 1) };
}
