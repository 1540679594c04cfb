import type { FastifyPluginAsync } from 'fastify';
import type { ReleaseStore } from '../releases/store';
import { followLiveSite } from './live-site';
import { sitemapRoute } from './sitemap-route';

/** Where browsers and crawlers look for an icon without being told, and the size that each expects. */
const ICONS = { '/favicon.ico': 32, '/apple-touch-icon.png': 180, '/apple-touch-icon-precomposed.png': 180 };

/** The files that clients look for at a site's root. nginx passes them on. */
export function crawlerRoutes(store: ReleaseStore): FastifyPluginAsync {
  const liveSite = followLiveSite(store);
  return async (server) => {
    server.addHook(
      'onRequest',
      async (_request, reply) => void reply.header('x-content-type-options', 'nosniff'),
    );

    // Nothing is disallowed: a crawler must fetch a page to read its noindex, and the API to render it.
    server.get('/robots.txt', (_request, reply) =>
      reply
        .header('cache-control', 'no-cache')
        .type('text/plain; charset=utf-8')
        .send(`User-agent: *\nAllow: /\n\nSitemap: ${server.siteUrl()}/sitemap.xml\n`),
    );

    for (const [path, size] of Object.entries(ICONS)) {
      server.get(path, async (_request, reply) => {
        const { statusCode, headers, rawPayload } = await server.inject(`/api/site/icon?size=${size}`);
        const { 'content-type': type, 'cache-control': caching } = headers;
        return reply
          .code(statusCode)
          .headers({ 'content-type': type, 'cache-control': caching })
          .send(rawPayload);
      });
    }

    await server.register(sitemapRoute(liveSite));
  };
}
