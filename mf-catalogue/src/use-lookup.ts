import { useApi, type Api } from '@bouture/shared/runtime';
import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 200;

interface Lookup<Answer> {
  /** The last one stays while the next is awaited, so nothing flickers. */
  answer: Answer | undefined;
  /** It answers what is typed now. */
  isCurrent: boolean;
}

/** Asks about what is being typed, after each pause. It only helps, so a failure leaves no answer and no error. */
export function useLookup<Question extends object, Answer>(
  ask: (api: Api, question: Question, signal: AbortSignal) => Promise<Answer>,
  question: Question | undefined,
): Lookup<Answer> {
  const api = useApi();
  const key = question && JSON.stringify(question);
  const [last, setLast] = useState<{ key: string; answer?: Answer }>();

  useEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      void ask(api, JSON.parse(key) as Question, controller.signal)
        .catch(() => undefined)
        .then((answer) => {
          if (!controller.signal.aborted) setLast({ key, answer });
        });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [api, ask, key]);

  return { answer: key === undefined ? undefined : last?.answer, isCurrent: last?.key === key };
}
