import ky from 'ky';
import type { ErrorBody, Language } from '../../contract';
import { ApiError, type Api, type ApiPage, type Arrived, type CallOptions } from '../../runtime/api';
import type { Prefetched } from './prefetched';
import { API_PREFIX, requestHeaders } from '../../boot/visitor';

const FALLBACK_MESSAGE: Record<Language, string> = {
  fr: 'Une erreur est survenue',
  en: 'Something went wrong',
};

export interface ApiClientOptions {
  origin: string;
  fetch: (request: Request) => Promise<Response>;
  arrived?: Prefetched['arrived'];
  token: () => string | null;
  language: () => Language;
  /** The server answered 401 or 403 to a call made with this token. */
  onRefused: (token: string | null) => void;
  /** Is given the status, the method and the path of each call that fails. */
  onFailed?: (call: string) => void;
}

function isErrorBody(body: unknown): body is ErrorBody {
  return typeof (body as Partial<ErrorBody> | null | undefined)?.message === 'string';
}

async function readJson(response: Response): Promise<unknown> {
  const text = await response.text();
  return text ? JSON.parse(text) : undefined;
}

function nextPath(response: Response): string | null {
  const link = /<([^>]+)>;\s*rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
  return link ? link.slice(link.indexOf(`${API_PREFIX}/`) + API_PREFIX.length) : null;
}

export function createApiClient(options: ApiClientOptions): Api {
  const { origin, fetch, arrived, token, language, onRefused, onFailed } = options;
  const http = ky.create({
    timeout: false,
    retry: 0,
    throwHttpErrors: false,
    fetch: (request) => fetch(request as Request),
  });

  async function call(
    method: string,
    path: string,
    body: object | undefined,
    { signal, idempotencyKey, token: ownToken }: CallOptions = {},
    readSuccess: (response: Response) => Promise<unknown> = readJson,
  ): Promise<{ data: unknown; response: Response }> {
    const sentToken = ownToken ?? token();
    const headers = { ...requestHeaders(sentToken, language()), 'idempotency-key': idempotencyKey };
    const payload = body instanceof FormData || body instanceof URLSearchParams ? { body } : { json: body };
    let response: Response | undefined;
    let data: unknown;
    let whole = false;
    try {
      response = await http(origin + API_PREFIX + path, { method, headers, signal, ...payload });
      data = await (response.ok ? readSuccess(response) : readJson(response));
      whole = true;
    } catch {
      // No answer, half of one, or a proxy's page: each gets the fallback message below.
    }
    signal?.throwIfAborted();
    if (response?.ok && whole) return { data, response };

    const status = response && !response.ok ? response.status : 0;
    onFailed?.(`${status} ${method.toUpperCase()} ${path}`);
    // A team's own server has no say over the session.
    if ((status === 401 || status === 403) && !path.startsWith('/services/')) onRefused(sentToken);
    throw new ApiError(
      status,
      isErrorBody(data) ? data : { code: 'unknown', message: FALLBACK_MESSAGE[language()] },
    );
  }

  return {
    get: async <T>(path: string, options?: CallOptions) =>
      (await call('get', path, undefined, options)).data as T,
    async page<T>(path: string, options?: CallOptions): Promise<ApiPage<T>> {
      const { data, response } = await call('get', path, undefined, options);
      return { items: data as T[], next: nextPath(response) };
    },
    arrived<T>(path: string): Arrived<T> | undefined {
      const answer = arrived?.(API_PREFIX + path);
      return answer && { data: answer.data as T, next: nextPath(answer.response) };
    },
    download: async (path, options) =>
      (await call('get', path, undefined, options, (response) => response.blob())).data as Blob,
    post: async <T>(path: string, body?: object, options?: CallOptions) =>
      (await call('post', path, body, options)).data as T,
    async delete(path, body, options) {
      await call('delete', path, body, options);
    },
  };
}
