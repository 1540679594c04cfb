import { createHash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import { composePage } from './compose';
import { guestCall } from './guest-call';
import type { LiveSite } from './live-site';

/** nginx waits a little longer, and the visitor under a second. */
const TIME_LIMIT_MS = 650;

/** The best first. */
const ENCODERS: Record<string, (html: string) => Buffer> = {
  br: (html) => brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  gzip: gzipSync,
};

/** Sends the page at `path`, which has its query. False when it cannot be composed in time. */
export async function sendPage(reply: FastifyReply, site: LiveSite, path: string): Promise<boolean> {
  const { request, server } = reply;
  const url = new URL(`http://localhost${path}`);
  const page = await composePage(site, url, server.siteUrl(), guestCall(request, TIME_LIMIT_MS));
  if (!page) return false;

  const isFound = page.status === 200;
  const etag = `W/"${createHash('sha1').update(page.html).digest('base64url')}"`;
  reply.headers({ 'cache-control': isFound ? 'no-cache' : 'no-store', vary: 'Accept-Encoding' });
  if (isFound) reply.header('etag', etag);
  if (isFound && request.headers['if-none-match'] === etag) {
    await reply.code(304).send();
    return true;
  }

  const accepted = new Negotiator(request).encodings(Object.keys(ENCODERS));
  const [encoding, encode] = Object.entries(ENCODERS).find(([name]) => accepted.includes(name)) ?? [];
  const encoded = encode?.(page.html);
  if (encoded) reply.header('content-encoding', encoding);
  await reply
    .code(page.status)
    .type('text/html; charset=utf-8')
    .send(encoded ?? page.html);
  return true;
}
