import { MAX_PICTURE_BYTES } from '@bouture/shared/contract';
import type { FastifyPluginCallback, FastifyReply, FastifyRequest, onRequestHookHandler } from 'fastify';
import { ApiError, found } from '../../http/api-error';
import { MAX_BODY_BYTES } from '../../http/bodies';
import { answerError } from '../../http/conventions';
import { languageOf } from '../../http/language';
import type { TeamServices } from '../../system/team-services';
import { callService } from './call-service';
import { pathOnService, pathOnSite, type Mount } from './paths';
import { SERVICE_UNAVAILABLE } from './problems';
import { safeAnswer } from './safe-answer';

const TIMEOUT_MS = 10_000;
/** A picture and its form, which is also what nginx lets through. */
const MAX_CALL_BYTES = MAX_PICTURE_BYTES + MAX_BODY_BYTES;
const MAX_OPEN_CALLS = 256;
const MAX_OPEN_BYTES = 64 * 1024 * 1024;

/** A caller can write anything in a header, so a service gets none that it might take for the site's word. */
const CALLERS_HEADERS = ['accept', 'accept-language', 'authorization', 'content-type', 'idempotency-key'];

const ANSWER_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "sandbox; default-src 'none'",
  'x-content-type-options': 'nosniff',
};

/** Bounds the sockets and the memory that one service's calls hold, however slow it is. */
function limitOpenCalls(): onRequestHookHandler {
  const open = { calls: 0, bytes: 0 };
  return ({ headers }, reply, done) => {
    const declared = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
    const bytes = Math.min(declared, MAX_CALL_BYTES);
    if (open.calls >= MAX_OPEN_CALLS || open.bytes + bytes > MAX_OPEN_BYTES) {
      done(new ApiError(SERVICE_UNAVAILABLE));
      return;
    }
    const count = (sign: number): void => {
      open.calls += sign;
      open.bytes += sign * bytes;
    };
    // A caller that left during an earlier hook would never give its place back.
    if (!reply.raw.closed) {
      count(1);
      reply.raw.once('close', () => count(-1));
    }
    done();
  };
}

async function forward(mount: Mount, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const path = found(pathOnService(mount, request.url));
  const headers = {
    ...Object.fromEntries(Object.entries(request.headers).filter(([name]) => CALLERS_HEADERS.includes(name))),
    'accept-encoding': 'identity',
    'x-forwarded-for': request.ip,
    'x-forwarded-prefix': mount.prefix,
    'x-request-id': request.id,
  };
  const ending = new AbortController();
  const { signal } = ending;
  const timer = setTimeout(() => ending.abort(new Error('It did not answer in time')), TIMEOUT_MS);
  reply.raw.once('close', () => ending.abort());
  try {
    const call = { method: request.method, path, headers, body: request.body as Buffer | undefined, signal };
    const answer = safeAnswer(await callService(mount.address, call), {
      language: languageOf(request),
      onSite: (link) => pathOnSite(mount, path, link),
    });
    for (const [name, value] of Object.entries(answer.headers)) if (value) reply.header(name, value);
    reply.code(answer.status).headers(ANSWER_HEADERS).send(answer.body);
  } catch (error) {
    // A caller that has left is no fault of the service.
    if (reply.raw.closed) return await reply.hijack();
    request.log.error({ err: signal.aborted ? (signal.reason as Error) : error }, `${mount.prefix} failed`);
    throw new ApiError(SERVICE_UNAVAILABLE);
  } finally {
    clearTimeout(timer);
  }
  return reply;
}

/** Passes `/services/{name}/…` on to each team's own server. It needs no database, so a proxy can use it too. */
export function forwardToServices(services: TeamServices): FastifyPluginCallback {
  return (api, _options, done) => {
    api.setErrorHandler(answerError);
    api.removeAllContentTypeParsers();
    api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    for (const [name, address] of services) {
      const mount = { prefix: `${api.prefix}/services/${name}`, address };
      const onRequest = limitOpenCalls();
      for (const rest of ['', '/*']) {
        api.route({
          method: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'],
          url: `/services/${name}${rest}`,
          // The service decides who may call it.
          config: { access: 'public' },
          schema: { hide: true },
          bodyLimit: MAX_CALL_BYTES,
          onRequest,
          handler: (request, reply) => forward(mount, request, reply),
        });
      }
    }
    done();
  };
}
