import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { PREVIEWS_FILE, RELEASES_PAGE_PATH, releaseUrl } from '@bouture/shared/registry';
import fastifyStatic from '@fastify/static';
import type { FastifyError, FastifyPluginAsync, FastifyReply, FastifyRequest } from 'fastify';
import { followLiveSite } from '../page/live-site';
import { sendPage } from '../page/send-page';
import type { ReleaseStore } from '../releases/store';
import { securityHeaders, type OtherSources } from './security-headers';

/** nginx asks under this path, which no remote can route, for the pages and for what its own folder lacks. */
export const FOR_NGINX = '/_edge';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

const RELEASE_FILE = /^\/releases\/([\w-]+)\/([0-9a-f]{12})\//;

/** A host on another origin fetches a release's manifest. Its scripts need no CORS header. */
const FEDERATION_MANIFEST = /^\/releases\/[^/?]+\/[^/?]+\/mf-manifest\.json(\?|$)/;

/** The shell's alone may stand in front of the whole site. */
const SERVICE_WORKER = /^\/releases\/shell\/[0-9a-f]{12}\/service-worker\.js$/;

/** A path that the browser's router answers. One that names a file gets a real 404 instead of the page. */
export function isPagePath(url: string): boolean {
  const [pathname = ''] = url.split('?');
  return !/^\/releases(\/|$)|\.\w+$/.test(pathname);
}

const sendNotFound = (reply: FastifyReply): FastifyReply =>
  reply.code(404).header('cache-control', 'no-store').type('text/plain').send('Not found');

/** Serves a release store, as nginx does in production. A deploy shows on the next request. */
export function siteEdge(store: ReleaseStore, sources: OtherSources = {}): FastifyPluginAsync {
  const liveSite = followLiveSite(store);

  async function sendCurrent(reply: FastifyReply, file: string): Promise<FastifyReply> {
    const state = await liveSite();
    if (!state)
      return reply.code(503).type('text/plain').send('Nothing is deployed yet: run `bouture deploy`.');
    return reply.header('cache-control', 'no-cache').sendFile(file, state.folder, { cacheControl: false });
  }

  return async (site) => {
    const pathOf = ({ url }: FastifyRequest): string => url.slice(site.prefix.length);
    await mkdir(store.releasesFolder, { recursive: true });
    site.addHook('onRequest', async (request, reply) => {
      const [, app, version = ''] = RELEASE_FILE.exec(pathOf(request)) ?? [];
      // Another machine's page may name a release an instant before this one has it.
      if (app && !existsSync(store.folderOf(app, version))) await store.refresh().catch(() => undefined);
      reply.header('vary', 'Accept-Encoding');
      // nginx adds the others itself.
      if (site.prefix) return;
      reply.headers(securityHeaders((await liveSite())?.scripts ?? [], sources));
      if (SERVICE_WORKER.test(pathOf(request))) reply.header('service-worker-allowed', '/');
      if (FEDERATION_MANIFEST.test(pathOf(request))) reply.header('access-control-allow-origin', '*');
    });
    // The files' server answers 403 to a path that climbs.
    site.setErrorHandler<FastifyError>((error, _request, reply) =>
      error.statusCode === 403 ? sendNotFound(reply) : reply.send(error),
    );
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
      if (!isPagePath(pathOf(request))) {
        reply.callNotFound();
        return reply;
      }
      const live = await liveSite();
      return live && (await sendPage(reply, live, pathOf(request)))
        ? reply
        : sendCurrent(reply, 'index.html');
    });
    site.setNotFoundHandler((_request, reply) => sendNotFound(reply));
  };
}
