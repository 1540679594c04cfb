import type { ApiMode } from './api-mode';

type Fetch = (request: Request) => Promise<Response>;

export const SLOW_SECONDS = 3;
/** The host's own calls, which keep the session true whatever the mode. */
const SESSION_CALLS = ['/api/validate-token', '/api/users/logout'];

const BEHAVIOURS: Record<ApiMode, Fetch> = {
  normal: (request) => fetch(request),
  async slow(request) {
    await new Promise((resolve) => setTimeout(resolve, SLOW_SECONDS * 1000));
    return fetch(request);
  },
  failing: () => Promise.resolve(new Response(null, { status: 503 })),
  async empty(request) {
    const response = await fetch(request);
    // A download, such as a member's export, is passed on unread.
    const isJson = response.ok && response.headers.get('content-type')?.includes('json');
    const isList = isJson && (await response.clone().text()).startsWith('[');
    return isList ? Response.json([]) : response;
  },
};

export function fetchIn(mode: ApiMode): Fetch {
  return (request) =>
    BEHAVIOURS[SESSION_CALLS.includes(new URL(request.url).pathname) ? 'normal' : mode](request);
}
