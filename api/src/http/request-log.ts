import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';

/** nginx's status for a client that left before its answer. */
const CLIENT_LEFT = 499;

/** One line for each call. It names the route's pattern, since a URL may hold a search or a signature. */
export class RequestLog extends LogController {
  constructor() {
    super({ requestIdLogLabel: 'request_id' });
  }

  override incomingRequest(request: FastifyRequest, reply: FastifyReply): void {
    if (!/^\/(api|pictures)\b/.test(request.url)) return;
    const start = performance.now();
    reply.raw.once('close', () => {
      const unanswered = request.ws ? 101 : CLIENT_LEFT;
      const line = {
        method: request.method,
        route: request.routeOptions.url,
        status: reply.raw.headersSent ? reply.statusCode : unanswered,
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
