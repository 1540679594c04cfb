import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  HOT_VERSION,
  releaseOf,
  releaseUrl,
  SHELL,
  type Registry,
  type Standalone,
} from '@bouture/shared/registry';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync, FastifyReply } from 'fastify';
import { isPagePath } from '../edge/site-edge';
import { Refusal } from '../refusal';
import { readManifest } from '../releases/artifact';
import { FRAME_TEMPLATE_FILE, MANIFEST_FILE, PAGE_TEMPLATE_FILE } from '../releases/manifest';
import { renderPage } from '../releases/page';

export interface Builds {
  /** Each app's build folder. The host's is under `shell`, even when the host is the frame. */
  folders: Map<string, string>;
  /** Present when the files change under an open tab. */
  hot?: {
    /** Starts the compiler, and tells browsers of its work. */
    plugin: FastifyPluginAsync;
    /** Waits for the compiler to rest, and gives its errors if it has any. */
    settled: () => Promise<string | undefined>;
  };
}

export async function readReleases({ folders, hot }: Builds): Promise<Registry['apps']> {
  const apps: Registry['apps'] = {};
  for (const [app, folder] of folders) {
    const release = releaseOf(await readManifest(folder));
    // No integrity hash holds for a file that changes.
    apps[app] = hot ? { ...release, version: HOT_VERSION, scripts: {} } : release;
  }
  return apps;
}

/** Sends what `read` makes of the builds once the compiler rests, or else what stands in the way. */
export async function sendBuilt(
  { hot }: Builds,
  reply: FastifyReply,
  type: string,
  read: () => Promise<unknown>,
): Promise<FastifyReply> {
  // The browser asks again by itself, and so shows the page once the fault is mended.
  const fail = (text: string): FastifyReply =>
    reply.code(500).header('refresh', 2).type('text/plain; charset=utf-8').send(text);
  const errors = await hot?.settled();
  reply.header('cache-control', 'no-store');
  if (errors) return fail(errors);
  try {
    const content = await read();
    return await reply.type(`${type}; charset=utf-8`).send(content);
  } catch (error) {
    if (error instanceof Refusal) return fail(error.message);
    throw error;
  }
}

/** A finished build's folder also holds its source maps. */
async function isPublished(folder: string, file: string): Promise<boolean> {
  return file === MANIFEST_FILE || Object.hasOwn((await readManifest(folder)).files, file);
}

/** Serves apps straight from their builds, under the same URLs and the same registry as a release store. */
export function buildsEdge(builds: Builds, standalone?: Standalone): FastifyPluginAsync {
  const { folders, hot } = builds;

  async function readRegistry(): Promise<Registry & { standalone?: Standalone }> {
    return { format: 1, apps: await readReleases(builds), standalone };
  }

  async function readPage(): Promise<string> {
    const registry = await readRegistry();
    const file = join(folders.get(SHELL) ?? '', standalone ? FRAME_TEMPLATE_FILE : PAGE_TEMPLATE_FILE);
    const releasePath = releaseUrl(SHELL, registry.apps[SHELL]?.version ?? '', '');
    return renderPage(await readFile(file, 'utf8'), releasePath, registry);
  }

  return async (site) => {
    if (hot) await site.register(hot.plugin);
    await site.register(fastifyStatic, { serve: false, dotfiles: 'allow' });
    site.get<{ Params: { app: string; '*': string } }>(
      releaseUrl(':app', ':version', '*'),
      async (request, reply) => {
        const folder = folders.get(request.params.app);
        await hot?.settled();
        const file = request.params['*'];
        const isServed = folder && (hot ?? (await isPublished(folder, file)));
        return isServed ? reply.sendFile(file, folder) : reply.code(404).send();
      },
    );
    site.get('/registry.json', (_request, reply) =>
      sendBuilt(builds, reply, 'application/json', readRegistry),
    );
    site.get('/*', async (request, reply) =>
      isPagePath(request.url) ? sendBuilt(builds, reply, 'text/html', readPage) : reply.code(404).send(),
    );
  };
}
