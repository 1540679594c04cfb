import { errorSchema } from '@bouture/shared/contract/schemas';
import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { DEFAULT_ACCESS } from './auth/access';

declare module 'fastify' {
  interface FastifyInstance {
    /** Such as `GET /announces/:id`. The list is whole once the server is ready. */
    apiRoutes: string[];
  }
}

/** Lists the routes under /api that are registered after it, the edge's among them. */
export function listRoutes(app: FastifyInstance): void {
  app.decorate('apiRoutes', []);
  app.addHook('onRoute', ({ method, url, schema, websocket }) => {
    if (!url.startsWith('/api/') || schema?.hide || websocket) return;
    const methods = [method].flat().filter((name) => name !== 'HEAD');
    app.apiRoutes.push(...methods.map((name) => `${name} ${url.slice('/api'.length)}`));
  });
}

/** Describes the routes registered after it from their own schemas, with who may call each as `x-access`. */
export async function documentRoutes(api: FastifyInstance): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Bouture API', version: '1' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (document) => {
      const access = document.route.config?.access ?? DEFAULT_ACCESS;
      const schema = {
        ...document.schema,
        response: {
          ...((document.schema as FastifySchema | undefined)?.response as object),
          default: errorSchema,
        },
        security: access === 'public' ? [] : [{ token: [] }],
        'x-access': access,
      };
      return jsonSchemaTransform({ ...document, schema });
    },
  });
}
