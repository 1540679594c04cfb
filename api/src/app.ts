import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { enforceAccess } from './auth/access';
import { SOCKET_OPTIONS } from './features/realtime/socket';
import { ApiError } from './http/api-error';
import { MAX_BODY_BYTES, readForms } from './http/bodies';
import { answerClientError } from './http/client-errors';
import { answerError, applyConventions } from './http/conventions';
import { loggerOptions } from './http/log';
import { NOT_FOUND } from './http/problems';
import { requestIdOf, RequestLog } from './http/request-log';
import { noticeSharedAddress } from './http/shared-address';
import { documentRoutes, listRoutes } from './openapi';
import type { Services } from './services';
import { PICTURES_PREFIX } from './services/pictures/paths';
import { MINUTE } from './system/durations';

/** Hooks and handlers stay inside /api and /pictures, which leaves the root to the edge. */
export function buildApp(services: Services): FastifyInstance {
  const { trustProxy, logLevel } = services.settings;
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 5 * MINUTE,
    // Fastify's own `true` trusts every hop, so a client could forge its address.
    trustProxy: trustProxy === true ? (_address, hop) => hop === 0 : trustProxy,
    logger: loggerOptions(logLevel),
    logController: new RequestLog(),
    genReqId: (request) => requestIdOf(request, trustProxy !== false),
    // A call that arrives on an open connection while the server stops is served, like those in flight.
    return503OnClosing: false,
    clientErrorHandler: answerClientError,
    frameworkErrors: (_error, request, reply) => answerError(new ApiError(NOT_FOUND), request, reply),
  });

  listRoutes(app);
  app.register(websocket, SOCKET_OPTIONS);
  app.register(
    async (api) => {
      api.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
      applyConventions(api);
      noticeSharedAddress(api, services.settings);
      enforceAccess(api, services.db);
      await readForms(api);
      await documentRoutes(api);
      for (const { routes = [], labels, rules } of services.features) {
        await api.register(async (scope) => {
          scope.decorate('fieldWords', { labels, rules });
          for (const plugin of routes) await scope.register(plugin, services);
        });
      }
    },
    { prefix: '/api' },
  );
  app.register(
    async (pictures) => {
      pictures.setValidatorCompiler(validatorCompiler);
      applyConventions(pictures);
      for (const { pictureRoutes = [] } of services.features) {
        for (const plugin of pictureRoutes) await pictures.register(plugin, services);
      }
    },
    { prefix: PICTURES_PREFIX },
  );
  return app;
}
