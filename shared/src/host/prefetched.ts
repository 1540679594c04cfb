import type { Boot } from '../boot/boot-state';

const FRESH_MS = 10_000;

function canonical(url: string): string {
  const { pathname, searchParams } = new URL(url, location.origin);
  searchParams.sort();
  return `${pathname}?${searchParams.toString()}`;
}

export interface Prefetched {
  /** Answers from the calls that the boot script started: each once, and only while it is fresh. */
  fetch: (request: Request) => Promise<Response>;
  /** The successful answer that `fetch` would give, if the whole of it is here. */
  arrived: (url: string) => { data: unknown; response: Response } | undefined;
}

export function readPrefetched(prefetched: Boot['prefetched']): Prefetched {
  const waiting = new Map(prefetched.map(([url, response]) => [canonical(url), response]));
  const read = new Map<string, ReturnType<Prefetched['arrived']>>();
  setTimeout(() => waiting.clear(), FRESH_MS);
  for (const [key, pending] of waiting) {
    pending
      .then(
        async (response) => response.ok && read.set(key, { data: await response.clone().json(), response }),
      )
      .catch(() => undefined);
  }

  return {
    fetch(request) {
      const key = canonical(request.url);
      const early = request.method === 'GET' ? waiting.get(key) : undefined;
      waiting.delete(key);
      return early?.catch(() => fetch(request)) ?? fetch(request);
    },
    arrived: (url) => (waiting.has(canonical(url)) ? read.get(canonical(url)) : undefined),
  };
}

export function fetchWithPrefetched(prefetched: Boot['prefetched']): Prefetched['fetch'] {
  return readPrefetched(prefetched).fetch;
}
