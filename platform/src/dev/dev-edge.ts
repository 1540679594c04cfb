import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { releaseOf, releaseUrl, type Registry } from '@bouture/shared/registry';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync } from 'fastify';
import webpack from 'webpack';
import hotMiddleware from 'webpack-hot-middleware';
import { build } from '../build/build';
import type { App } from '../build/project';
import { isPagePath } from '../edge/is-page-path';
import { MANIFEST_FILE, PAGE_TEMPLATE_FILE, type Manifest } from '../releases/manifest';
import { renderPage } from '../releases/page';
import { HOT_EVENTS_PATH, hotPreset } from './hot-preset';

const VERSION = 'dev';

export interface DevOptions {
  /** Watched and hot-reloaded; the first is the host. */
  hot: App[];
  /** Served from their production builds. */
  built: App[];
  /** Where the hot builds are written. */
  scratch: string;
}

/** Serves apps straight from their builds, under the same URLs and the same registry as a release store. */
export function devEdge({ hot, built, scratch }: DevOptions): FastifyPluginAsync {
  const folders = new Map([
    ...hot.map(({ name }): [string, string] => [name, join(scratch, name)]),
    ...built.map(({ name, folder }): [string, string] => [name, join(folder, 'dist')]),
  ]);

  async function registry(): Promise<Registry> {
    const apps: Registry['apps'] = {};
    for (const [app, folder] of folders) {
      const manifest = JSON.parse(await readFile(join(folder, MANIFEST_FILE), 'utf8')) as Manifest;
      // Files change under an open tab, so none has an integrity hash.
      apps[app] = { ...releaseOf(manifest), version: VERSION, scripts: {} };
    }
    return { format: 1, apps };
  }

  async function page(): Promise<string> {
    const host = hot[0]?.name ?? '';
    const template = await readFile(join(scratch, host, PAGE_TEMPLATE_FILE), 'utf8');
    return renderPage(template, releaseUrl(host, VERSION, ''), await registry());
  }

  return async (site) => {
    let closed = false;
    /** Resolves with the latest build's errors, if it has any. */
    let settled: Promise<string | undefined>;
    let settle: ((errors: string | undefined) => void) | undefined;
    const unsettle = (): void => {
      if (!settle) settled = new Promise((resolve) => (settle = resolve));
    };
    unsettle();

    const compiler = webpack(await Promise.all(hot.map((app) => hotPreset(app, join(scratch, app.name)))));
    const events = hotMiddleware(compiler, { path: HOT_EVENTS_PATH, log: false });
    compiler.hooks.invalid.tap('dev', unsettle);
    compiler.hooks.done.tap('dev', (stats) => {
      const errors = stats.hasErrors() ? stats.toString({ preset: 'errors-only' }) : undefined;
      console.log(errors ?? 'Compiled.');
      settle?.(errors);
      settle = undefined;
    });

    // Not before the server has its port and its database: another one may be using these folders.
    site.addHook('onListen', async () => {
      await rm(scratch, { recursive: true, force: true });
      for (const app of built)
        await build(app, console.log).catch((error: unknown) => console.error(String(error)));
      console.log(`Watching ${hot.map(({ name }) => name).join(', ')}…`);
      if (!closed) compiler.watch({}, (error) => error && console.error(error));
    });
    site.addHook('preClose', () => {
      closed = true;
      events.close();
    });

    await site.register(fastifyStatic, { serve: false, dotfiles: 'allow' });
    site.get(HOT_EVENTS_PATH, (request, reply) => {
      reply.hijack();
      events(request.raw, reply.raw, () => reply.raw.end());
    });
    site.get<{ Params: { app: string; '*': string } }>(
      releaseUrl(':app', VERSION, '*'),
      async (request, reply) => {
        const folder = folders.get(request.params.app);
        await settled;
        return folder ? reply.sendFile(request.params['*'], folder) : reply.code(404).send();
      },
    );
    site.get('/registry.json', () => settled.then(registry));
    site.get('/*', async (request, reply) => {
      if (!isPagePath(request.url)) return reply.code(404).send();
      const errors = await settled;
      reply.header('cache-control', 'no-store');
      return errors
        ? reply.code(500).type('text/plain; charset=utf-8').send(errors)
        : reply.type('text/html').send(await page());
    });
  };
}
