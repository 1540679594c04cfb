import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';

const MAX_ANSWER_BYTES = 10 * 1024 * 1024;

export interface Call {
  method: string;
  path: string;
  headers: http.OutgoingHttpHeaders;
  body: Buffer | undefined;
  signal: AbortSignal;
}

export interface Answer {
  status: number;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

/** Reads the whole answer, so that half of one can still become an error. The connection ends with the call. */
export async function callService(address: URL, { body, ...call }: Call): Promise<Answer> {
  const { request } = address.protocol === 'https:' ? https : http;
  // Node leaves the length out of a DELETE, whose body would then pass for a second request.
  const headers = { ...call.headers, ...(body && { 'content-length': body.length }) };
  const sent = request(address, { ...call, headers, agent: false });
  // A failure also shows in one of the two waits below.
  sent.on('error', () => undefined).end(body);
  try {
    const [answer] = (await once(sent, 'response', { signal: call.signal })) as [http.IncomingMessage];
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of answer as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > MAX_ANSWER_BYTES) throw new Error('Its answer is larger than 10 MB');
      chunks.push(chunk);
    }
    // An answer without a length ends quietly when it is cut off.
    call.signal.throwIfAborted();
    return { status: answer.statusCode ?? 0, headers: answer.headers, body: Buffer.concat(chunks) };
  } finally {
    sent.destroy();
  }
}
