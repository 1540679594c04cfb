import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';

/** nginx's status for a client that left before its answer. */
const CLIENT_LEFT = 499;

/** For a request whose connection has closed. */
export function statusOf(request: FastifyRequest, reply: FastifyReply): number {
  if (reply.raw.headersSent) return reply.statusCode;
  return request.ws ? 101 : CLIENT_LEFT;
}

/** Only a proxy may name a request, since the name goes into the log. */
export function requestIdOf({ headers }: IncomingMessage, isBehindProxy: boolean): string {
  const given = String(headers['x-request-id']);
  return isBehindProxy && /^[\da-f-]{32,36}$/.test(given) ? given : randomUUID();
}

/** One line for each call. It names the route's pattern, since a URL may hold a search or a signature. */
export class RequestLog extends LogController {
  constructor() {
    super({ requestIdLogLabel: 'request_id' });
  }

  override incomingRequest(request: FastifyRequest, reply: FastifyReply): void {
    if (!/^\/(api|pictures)\b/.test(request.url)) return;
    const start = performance.now();
    reply.raw.once('close', () => {
      const line = {
        method: request.method,
        route: request.routeOptions.url,
        status: statusOf(request, reply),
        duration_ms: Math.round(performance.now() - start),
        member_id: (request as Partial<FastifyRequest>).caller?.id,
      };
      request.log.info(line, 'request');
    });
  }

  override requestCompleted(error: Error | null | undefined, request: FastifyRequest): void {
    if (error) request.log.error({ err: error }, 'An answer could not be sent');
  }

  override routeNotFound(): void {
    // Fastify's own line holds the URL.
  }
}
