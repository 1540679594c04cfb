import type { AddressInfo } from 'node:net';
import { explainListen, urlOf } from '@bouture/api/address';
import type { RunningServer } from '@bouture/api';
import { languageOf } from '@bouture/api/language';
import { UNAVAILABLE } from '@bouture/api/problems';
import { isLoopback, type Settings } from '@bouture/api/settings';
import { forwardToServices } from '@bouture/api/team-services';
import httpProxy from '@fastify/http-proxy';
import Fastify, { type FastifyInstance, type FastifyPluginAsync, type FastifyRequest } from 'fastify';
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

/** Passes every path under `prefix` on to `upstream`. */
export async function passOn(server: FastifyInstance, upstream: string, prefix: string): Promise<void> {
  await server.register(httpProxy, {
    upstream,
    prefix,
    rewritePrefix: prefix,
    websocket: prefix === '/api',
    // By default the proxy accepts any certificate, and holds a 503 back to try again ten times.
    undici: { connect: { rejectUnauthorized: true } },
    retryMethods: [],
    replyOptions: {
      onError(reply) {
        const { status, code, [languageOf(reply.request as FastifyRequest)]: message } = UNAVAILABLE;
        void reply.code(status).send({ message, code });
      },
    },
  });
}

/**
 * Serves `edge`, and passes the API's paths on to `upstream`, so that page and API share an origin. The services
 * that the settings name are called directly. `localOnly` turns away a page of another site whose name was
 * pointed at this machine.
 */
export async function startApiProxy(
  { host, port, teamServices }: Settings,
  upstream: string,
  edge: FastifyPluginAsync,
  { localOnly = false } = {},
): Promise<RunningServer> {
  const server = Fastify({ forceCloseConnections: true });
  server.addHook('onRequest', (request, reply, done) => {
    // Every program on localhost shares its cookies, and Bouture uses none.
    delete request.headers.cookie;
    if (!localOnly || isLoopback(request.hostname)) done();
    else void reply.code(403).header('connection', 'close').send('Open this at localhost or 127.0.0.1.');
  });
  await server.register(forwardToServices(teamServices), { prefix: '/api' });
  for (const prefix of ['/api', '/pictures']) await passOn(server, upstream, prefix);
  await server.register(edge);
  await explainListen({ host, port }, () => server.listen({ host, port }));
  const url = urlOf({ host, port: (server.server.address() as AddressInfo).port });
  return { url, close: () => server.close() };
}
