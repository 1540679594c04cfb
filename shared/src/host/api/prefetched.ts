import type { Boot } from '../../boot/boot-state';

const FRESH_MS = 10_000;

function canonical(url: string): string {
  const { pathname, searchParams } = new URL(url, location.origin);
  searchParams.sort();
  return `${pathname}?${searchParams.toString()}`;
}

interface Call {
  response: Promise<Response>;
  answer?: { data: unknown; response: Response };
}

export interface Prefetched {
  /** Answers from the calls that were started ahead of their page: each once, and only while it is fresh. */
  fetch: (request: Request) => Promise<Response>;
  /** The successful answer that `fetch` would give, if the whole of it is here. */
  arrived: (url: string) => Call['answer'];
  /** Takes more calls, and returns the way to forget them. */
  add: (calls: Boot['prefetched']) => () => void;
  forgetAll: () => void;
}

export function readPrefetched(prefetched: Boot['prefetched']): Prefetched {
  const waiting = new Map<string, Call>();

  function add(calls: Boot['prefetched']): () => void {
    const added = calls.map(([url, pending]) => {
      const call: Call = { response: pending };
      waiting.set(canonical(url), call);
      pending
        .then(async (response) => {
          if (response.ok) call.answer = { data: await response.clone().json(), response };
        })
        .catch(() => undefined);
      return call;
    });
    const forget = (): void => waiting.forEach((call, key) => added.includes(call) && waiting.delete(key));
    setTimeout(forget, FRESH_MS);
    return forget;
  }
  add(prefetched);

  return {
    add,
    forgetAll: () => waiting.clear(),
    fetch(request) {
      const key = canonical(request.url);
      const early = request.method === 'GET' ? waiting.get(key) : undefined;
      waiting.delete(key);
      return early?.response.catch(() => fetch(request)) ?? fetch(request);
    },
    arrived: (url) => waiting.get(canonical(url))?.answer,
  };
}
