import type { FastifyRequest } from 'fastify';

const API = '/api';

export interface Answer {
  status: number;
  /** The JSON of a successful answer. */
  body?: unknown;
  link: string;
  /** In characters. */
  size: number;
}

/** Resolves to undefined when the answer takes longer than its time. */
export type GuestCall = (path: string) => Promise<Answer | undefined>;

/** A team's own server answers it, so it may be down while the site is up, and may speak the caller's language. */
export const isService = (path: string): boolean => path.startsWith('/services/');

/** The API path of a list's next page. */
export function nextPath({ link }: Answer): string | undefined {
  return /<[^>]*?\/api(\/[^>]+)>;\s*rel="next"/.exec(link)?.[1];
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Calls the API in process, with nothing of the visitor but the address that rate limits count. */
export function guestCall({ server, ip, id }: FastifyRequest, timeLimit: number): GuestCall {
  return async (path) => {
    const { pathname, search } = new URL(API + path, 'http://localhost');
    // A parameter such as %2e%2e climbs, and could come back to a page.
    if (pathname !== (API + path).split('?')[0]) return { status: 404, link: '', size: 0 };
    let timer: NodeJS.Timeout | undefined;
    const response = await Promise.race([
      server.inject({
        url: pathname + search,
        remoteAddress: ip,
        headers: { 'accept-language': 'fr', 'x-request-id': id },
      }),
      new Promise<undefined>((resolve) => (timer = setTimeout(resolve, timeLimit, undefined))),
    ])
      // A team's server may break off its answer.
      .catch(() => undefined)
      .finally(() => clearTimeout(timer));
    if (!response) return undefined;
    const { statusCode: status, body, headers } = response;
    return {
      status,
      body: status === 200 ? readJson(body) : undefined,
      link: String(headers.link ?? ''),
      size: body.length,
    };
  };
}
