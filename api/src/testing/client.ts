import type { Message } from '@bouture/shared/contract';

export interface Answer<Body = unknown> {
  status: number;
  headers: Headers;
  /** Parsed JSON, or else the bytes. */
  body: Body;
  /** The path of the next page. */
  next: string | undefined;
}

type HeaderValues = Record<string, string>;

export function form(fields: Record<string, string | number | Buffer>): FormData {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (Buffer.isBuffer(value)) data.set(name, new Blob([value], { type: 'image/jpeg' }), 'photo.jpg');
    else data.set(name, String(value));
  }
  return data;
}

/** Calls the API over HTTP, in English, as one person. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  /** A path is under /api unless it starts with that or /pictures. A string body is sent as it is. */
  async send<Body>(
    method: string,
    path: string,
    body?: unknown,
    headers?: HeaderValues,
  ): Promise<Answer<Body>> {
    const isForm = body instanceof FormData;
    const response = await fetch(`${this.url}${/^\/(api|pictures)\b/.test(path) ? '' : '/api'}${path}`, {
      method,
      redirect: 'manual',
      body: isForm || typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        'accept-language': 'en',
        ...(body !== undefined && !isForm && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: (isJson ? await response.json() : Buffer.from(await response.arrayBuffer())) as Body,
      next: /^<(.+)>; rel="next"$/.exec(response.headers.get('link') ?? '')?.[1],
    };
  }

  get<Body>(path: string, headers?: HeaderValues): Promise<Answer<Body>> {
    return this.send('GET', path, undefined, headers);
  }

  post<Body>(path: string, body?: unknown, headers?: HeaderValues): Promise<Answer<Body>> {
    return this.send('POST', path, body, headers);
  }

  delete(path: string): Promise<Answer> {
    return this.send('DELETE', path);
  }

  say(conversation: { id: number }, content: string): Promise<Answer<Message>> {
    return this.post('/messages', { conversation_id: conversation.id, content });
  }

  /** Follows the Link header to the end. */
  async pages(path: string): Promise<unknown[]> {
    const { body, next } = await this.get(path);
    return [body, ...(next ? await this.pages(next) : [])];
  }
}
