import { HOT_VERSION, PREVIEWS_FILE, releaseUrl, type Registry } from '@bouture/shared/registry';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync } from 'fastify';
import { isPagePath } from '../edge/site-edge';
import { renderPage } from '../releases/page';
import { passOn } from './api-proxy';
import { readReleases, sendBuilt, type Builds } from './builds-edge';
import { fetchDeployedPage } from './deployed-site';

/** Serves a deployed site's page and releases, with some remotes from their local builds instead. */
export function deployedEdge(origin: string, builds: Builds): FastifyPluginAsync {
  const { folders, hot } = builds;

  /** A remote's whole entry is replaced, and its canary with it. */
  async function withLocal(registry: Registry): Promise<Registry> {
    return { ...registry, apps: { ...registry.apps, ...(await readReleases(builds)) } };
  }

  return async (site) => {
    if (hot) await site.register(hot.plugin);
    await site.register(fastifyStatic, { serve: false, dotfiles: 'allow' });
    for (const [app, folder] of folders) {
      site.get<{ Params: { '*': string } }>(releaseUrl(app, HOT_VERSION, '*'), async (request, reply) => {
        await hot?.settled();
        return reply.sendFile(request.params['*'], folder);
      });
    }
    for (const path of ['/releases', `/${PREVIEWS_FILE}`]) await passOn(site, origin, path);
    site.get('/registry.json', (_request, reply) =>
      sendBuilt(builds, reply, 'application/json', async () =>
        withLocal((await fetchDeployedPage(origin)).registry),
      ),
    );
    site.get('/*', async (request, reply) => {
      if (!isPagePath(request.url)) return reply.code(404).send();
      return sendBuilt(builds, reply, 'text/html', async () => {
        const { registry, template, policy } = await fetchDeployedPage(origin);
        // What the site would block is blocked here too, but for the colours of a compile error.
        if (policy) reply.header('content-security-policy', `${policy}; style-src-attr 'unsafe-inline'`);
        return renderPage(template, '', await withLocal(registry));
      });
    });
  };
}
