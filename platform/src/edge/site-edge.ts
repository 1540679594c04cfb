import { mkdir } from 'node:fs/promises';
import { PREVIEWS_FILE, RELEASES_PAGE_PATH, releaseUrl } from '@bouture/shared/registry';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync, FastifyReply } from 'fastify';
import { followLiveSite } from '../page/live-site';
import { sendPage } from '../page/send-page';
import type { ReleaseStore } from '../releases/store';
import { securityHeaders } from './security-headers';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** A host on another origin fetches a release's manifest. Its scripts need no CORS header. */
const FEDERATION_MANIFEST = /^\/releases\/[^/?]+\/[^/?]+\/mf-manifest\.json(\?|$)/;

/** A path that the browser's router answers. One that names a file gets a real 404 instead of the page. */
export function isPagePath(url: string): boolean {
  const [pathname = ''] = url.split('?');
  return !/^\/releases(\/|$)|\.\w+$/.test(pathname);
}

/** Serves a release store, as nginx does in production. A deploy shows on the next request. */
export function siteEdge(store: ReleaseStore, pusherCluster?: string): FastifyPluginAsync {
  const liveSite = followLiveSite(store);

  async function sendCurrent(reply: FastifyReply, file: string): Promise<FastifyReply> {
    const state = await liveSite();
    if (!state)
      return reply.code(503).type('text/plain').send('Nothing is deployed yet: run `bouture deploy`.');
    return reply.header('cache-control', 'no-cache').sendFile(file, state.folder, { cacheControl: false });
  }

  return async (site) => {
    await mkdir(store.releasesFolder, { recursive: true });
    site.addHook('onRequest', async (request, reply) => {
      reply.headers(securityHeaders((await liveSite())?.scripts ?? [], pusherCluster));
      reply.header('vary', 'Accept-Encoding');
      if (FEDERATION_MANIFEST.test(request.url)) reply.header('access-control-allow-origin', '*');
    });
    await site.register(fastifyStatic, {
      root: store.releasesFolder,
      prefix: '/releases/',
      index: false,
      preCompressed: true,
      immutable: true,
      maxAge: YEAR_MS,
    });
    for (const file of ['registry.json', PREVIEWS_FILE])
      site.get(`/${file}`, (_request, reply) => sendCurrent(reply, file));
    // The frame looks the release up itself, and has a page for one that it cannot find.
    const standalone = ['standalone', 'standalone/*'].map((path) => releaseUrl(':app', ':version', path));
    for (const path of [...standalone, RELEASES_PAGE_PATH, RELEASES_PAGE_PATH.slice(0, -1)])
      site.get(path, (_request, reply) => sendCurrent(reply, 'standalone.html'));
    site.get('/*', async (request, reply) => {
      if (!isPagePath(request.url)) {
        reply.callNotFound();
        return reply;
      }
      const live = await liveSite();
      return live && (await sendPage(reply, live, request.url)) ? reply : sendCurrent(reply, 'index.html');
    });
    site.setNotFoundHandler((_request, reply) =>
      reply.code(404).header('cache-control', 'no-store').type('text/plain').send('Not found'),
    );
  };
}
