import type { AddressInfo } from 'node:net';
import { explainListen, urlOf } from '@bouture/api/address';
import type { RunningServer } from '@bouture/api';
import type { Settings } from '@bouture/api/settings';
import httpProxy from '@fastify/http-proxy';
import Fastify, { type FastifyPluginAsync } from 'fastify';
import { Refusal } from '../refusal';

const HEALTH_TIMEOUT_MS = 10_000;

/** API_URL's origin, once an API has answered there. Undefined when it is not set. */
export async function findApi(value = ''): Promise<string | undefined> {
  if (!value.trim()) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/^\/(api\/?)?$/.test(url.href.replace(url.origin, ''))) {
    throw new Refusal(
      "API_URL is not a site's address: set it to one such as http://127.0.0.1:3000, or unset it.",
    );
  }
  const health = await fetch(`${url.origin}/api/health`, {
    redirect: 'error',
    signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS),
  }).catch(() => undefined);
  if (health?.ok && health.headers.get('content-type')?.includes('json')) return url.origin;
  throw new Refusal(`No API answers at ${url.origin}: start it, or unset API_URL to use demo data.`);
}

/** Serves `edge`, and passes the API's paths on to `upstream`, so that page and API share an origin. */
export async function startApiProxy(
  { host, port }: Settings,
  upstream: string,
  edge: FastifyPluginAsync,
): Promise<RunningServer> {
  const server = Fastify({ forceCloseConnections: true });
  for (const prefix of ['/api', '/pictures'])
    await server.register(httpProxy, {
      upstream,
      prefix,
      rewritePrefix: prefix,
      websocket: prefix === '/api',
    });
  await server.register(edge);
  await explainListen({ host, port }, () => server.listen({ host, port }));
  const url = urlOf({ host, port: (server.server.address() as AddressInfo).port });
  return { url, close: () => server.close() };
}
