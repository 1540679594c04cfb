import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { SHELL } from '@bouture/shared/registry';
import type { FastifyPluginAsync } from 'fastify';
import webpack from 'webpack';
import hotMiddleware from 'webpack-hot-middleware';
import { build } from '../build/build';
import { outputOf, type App } from '../build/project';
import { Refusal } from '../refusal';
import type { Builds } from './builds-edge';
import { HOT_EVENTS_PATH, hotPreset } from './hot-preset';

export interface HotOptions {
  /** Watched and hot-reloaded. React Refresh needs React's development build, so a host among them. */
  watched: App[];
  /** Served from their production builds. */
  built?: App[];
  /** Where the watched builds are written. */
  scratch: string;
}

export async function hotBuilds({ watched, built = [], scratch }: HotOptions): Promise<Builds> {
  const folders = new Map([
    ...watched.map(({ name, isHost }) => [isHost ? SHELL : name, join(scratch, name)] as const),
    ...built.map((app) => [app.name, outputOf(app)] as const),
  ]);

  let settled: Promise<string | undefined>;
  let settle: ((errors: string | undefined) => void) | undefined;
  const unsettle = (): void => {
    if (!settle) settled = new Promise((resolve) => (settle = resolve));
  };
  const report = (errors: string | undefined): void => {
    console.log(errors ?? 'Compiled.');
    settle?.(errors);
    settle = undefined;
  };
  unsettle();

  const refresh = watched.some(({ isHost }) => isHost);
  const compiler = webpack(
    await Promise.all(watched.map((app) => hotPreset(app, join(scratch, app.name), refresh))),
  );
  compiler.hooks.invalid.tap('dev', unsettle);
  compiler.hooks.done.tap('dev', (stats) =>
    report(stats.hasErrors() ? stats.toString({ preset: 'errors-only', errorStack: false }) : undefined),
  );

  async function buildOthers(): Promise<void> {
    for (const app of built) {
      await build(app, console.log).catch((error: unknown) => {
        // Another team's fault does not stop this one's work.
        folders.delete(app.name);
        console.error(
          error instanceof Refusal ? error.message : error,
          `\nThe site goes on without ${app.name}.`,
        );
      });
    }
  }

  const plugin: FastifyPluginAsync = (site) => {
    const events = hotMiddleware(compiler, { path: HOT_EVENTS_PATH, log: false });
    // The compiler waits until the server has its port and database, since another server may be using these folders.
    site.addHook('onListen', async () => {
      await rm(scratch, { recursive: true, force: true });
      await buildOthers();
      console.log(`Watching ${watched.map(({ name }) => name).join(', ')}…`);
      compiler.watch({}, (error) => error && report(error.stack));
    });
    site.addHook('preClose', (done) => {
      events.close();
      // Requests that wait for the compiler would hold up the server's end.
      settle?.('The server has stopped.');
      done();
    });
    site.get(HOT_EVENTS_PATH, (request, reply) => {
      reply.hijack();
      // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- it reads a plain Node request
      events(request.raw, reply.raw, () => reply.raw.end());
    });
    return Promise.resolve();
  };
  return { folders, hot: { plugin, settled: () => settled } };
}
