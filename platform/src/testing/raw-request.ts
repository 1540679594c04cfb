import { once } from 'node:events';
import { request, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';

export interface RawAnswer {
  status: number | undefined;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

interface RawOptions {
  method?: string;
  headers?: Record<string, string>;
  body?: Buffer | string;
}

/** Unlike `fetch`, it neither tidies the path, nor adds a header, nor decompresses the answer. */
export async function rawRequest(
  url: string,
  path: string,
  { body, ...options }: RawOptions = {},
): Promise<RawAnswer> {
  const sent = request(url, { path, agent: false, ...options }).end(body);
  const [answer] = (await once(sent, 'response')) as [IncomingMessage];
  // A server that has refused a body may hang up on the rest of it.
  sent.on('error', () => undefined);
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}
