import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { LANGUAGES, type Language } from '@bouture/shared/contract';
import { firstPaintFile, FOLDER_BLANK, SHELL, WARM_UP_FILE, type FirstPaint } from '@bouture/shared/registry';
import type { RouteConfig } from '@bouture/shared/remote';
import { build } from 'esbuild';
import webpack, { type Compilation, type Compiler } from 'webpack';
import { mergeMessages, messageFiles } from './messages';
import type { App } from './project';
import type { Messages } from './render-first-paint';

type Render = (route: RouteConfig, messages: Messages) => FirstPaint;

/** A script for Node that leaves a `Render` for these routes in `exports`. Pictures keep the build's names. */
async function bundle(app: App, routes: RouteConfig[], compilation: Compilation): Promise<string> {
  const assets = new Map(
    compilation
      .getAssets()
      .map(({ name, info }) => [resolve(compilation.compiler.context, info.sourceFilename ?? ''), name]),
  );
  const pages = routes.map(({ page }) => `${JSON.stringify(page)}: require(${JSON.stringify(page)}).default`);
  const contents = `
    const { render } = require(${JSON.stringify(join(app.root, 'platform/src/build/render-first-paint.tsx'))});
    const pages = { ${[...new Set(pages)].join()} };
    exports.render = (route, messages) => render(pages[route.page], route, messages);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: app.folder },
    bundle: true,
    write: false,
    logLevel: 'silent',
    platform: 'node',
    mainFields: ['module', 'main'],
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['pusher-js'],
    plugins: [
      {
        name: 'pictures',
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
            contents: FOLDER_BLANK + (assets.get(path) ?? ''),
            loader: 'text',
          })),
      },
    ],
  });
  return outputFiles[0]?.text ?? '';
}

function start(script: string, language: () => Language): Render {
  const exports = {} as { render: Render };
  const globals = {
    exports,
    require: createRequire(import.meta.url),
    addEventListener: () => undefined,
    document: { documentElement: {}, head: { querySelector: () => null }, addEventListener: () => undefined },
    localStorage: { getItem: (key: string) => (key === 'language' ? language() : null) },
  };
  Reflect.apply(compileFunction(script, Object.keys(globals)), undefined, Object.values(globals));
  return exports.render;
}

/** Renders each route that asks for it from its real components, once in each language. */
export function firstPaintPlugin(app: App, routes: RouteConfig[]): (compiler: Compiler) => void {
  async function emit(compilation: Compilation): Promise<void> {
    const wanted = routes.filter(({ prerender }) => prerender);
    if (wanted.length === 0 || compilation.errors.length > 0) return;
    const add = (name: string, content: string): void =>
      compilation.emitAsset(name, new webpack.sources.RawSource(content), { minimized: true });
    if (app.name === SHELL) add(WARM_UP_FILE, 'new Intl.DateTimeFormat();close()');
    const messages = {
      fr: mergeMessages(messageFiles(app, 'fr')),
      en: mergeMessages(messageFiles(app, 'en')),
    };
    let language: Language;
    let subject = 'A page';
    try {
      const render = start(await bundle(app, wanted, compilation), () => language);
      for (const route of wanted) {
        subject = route.page;
        for (language of LANGUAGES) {
          add(
            firstPaintFile(app.name, routes.indexOf(route), language),
            JSON.stringify(render(route, messages)),
          );
        }
      }
    } catch (error) {
      const advice = 'Use the browser in effects only, or take `prerender` off its route.';
      compilation.errors.push(
        new webpack.WebpackError(`${subject} cannot be prerendered (${String(error)}). ${advice}`),
      );
    }
  }

  return (compiler) => {
    compiler.hooks.thisCompilation.tap('first-paint', (compilation) => {
      // By then every file has its final name.
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ANALYSE;
      compilation.hooks.processAssets.tapPromise({ name: 'first-paint', stage }, () => emit(compilation));
    });
  };
}

/** What the shell paints first, in the form of a route. */
export const SHELL_HEADER: RouteConfig = { path: '/', page: './src/header/header-bar', prerender: true };
