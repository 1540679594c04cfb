import { API_PREFIX } from './visitor';
import { prefetchPaths, type RouteMatch } from '../registry';
import type { Boot } from './boot-state';

/** Gives the answer to an API path, if it has it already. */
export type Known = (path: string) => Promise<Response> | undefined;

/** Starts the API calls that a route's page will make. `search` is that page's query. */
export function prefetch(
  match: RouteMatch,
  search: string,
  headers: Record<string, string>,
  known?: Known,
): Boot['prefetched'] {
  return prefetchPaths(match, search).map((path) => {
    const url = API_PREFIX + path;
    const response = known?.(path) ?? fetch(url, { headers });
    // After a failure the API client makes the call again, and reports its own error.
    response.catch(() => undefined);
    return [url, response];
  });
}
