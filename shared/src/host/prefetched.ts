const FRESH_MS = 10_000;

function canonical(url: string): string {
  const { pathname, searchParams } = new URL(url, location.origin);
  searchParams.sort();
  return `${pathname}?${searchParams.toString()}`;
}

/** A fetch that answers from the calls that the boot script started: each once, and only while it is fresh. */
export function fetchWithPrefetched(
  prefetched: [url: string, response: Promise<Response>][],
): (request: Request) => Promise<Response> {
  const waiting = new Map(prefetched.map(([url, response]) => [canonical(url), response]));
  setTimeout(() => waiting.clear(), FRESH_MS);

  return (request) => {
    const key = canonical(request.url);
    const early = request.method === 'GET' ? waiting.get(key) : undefined;
    waiting.delete(key);
    return early?.catch(() => fetch(request)) ?? fetch(request);
  };
}
