/** A `fetch` for which calls to one path are lost. Without `/realtime`, a page has no socket. */
export function unreachable(path: string): (request: Request) => Promise<Response> {
  return (request) =>
    request.url.includes(path) ? Promise.reject(new TypeError('Failed to fetch')) : fetch(request);
}
