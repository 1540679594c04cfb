import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { LANGUAGES } from '@bouture/shared/contract';
import { firstPaintFile, type BuiltRoute } from '@bouture/shared/registry';
import type { RouteConfig } from '@bouture/shared/remote';
import { build } from 'esbuild';
import type { DOMWindow } from 'jsdom';
import webpack, { type Compilation, type Compiler } from 'webpack';
import { pageRules, webpackConstants, webpackImports } from './first-paint-imports';
import { toFirstPaint } from './first-paint-markup';
import { mergeMessages, messageFiles } from './messages';
import { inPackage } from './packages';
import type { App } from './project';
import type { Messages, RenderedPage } from './render-first-paint';

type Render = (route: RouteConfig, messages: Messages) => RenderedPage;

/** A script for Node that leaves a `Render` for these routes in `exports`. */
async function bundle(app: App, routes: RouteConfig[], compilation: Compilation): Promise<string> {
  const pages = routes.map(({ page }) => `${JSON.stringify(page)}: require(${JSON.stringify(page)}).default`);
  const contents = `
    const { render } = require(${JSON.stringify(inPackage(app.root, 'platform', 'src/build/render-first-paint.tsx'))});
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
    define: { ...webpackConstants(compilation), 'process.env.NODE_ENV': '"production"' },
    external: ['pusher-js'],
    plugins: [webpackImports(compilation)],
  });
  return outputFiles[0]?.text ?? '';
}

/** The host gets the parts of a browser that it starts with. With a `window`, libraries would not render for a server. */
function start(script: string, window: DOMWindow): Render {
  const exports = {} as { render: Render };
  const globals = {
    exports,
    require: createRequire(import.meta.url),
    // jsdom's listeners take its own signals alone.
    AbortController: window.AbortController,
    addEventListener: window.addEventListener.bind(window),
    document: window.document,
    localStorage: window.localStorage,
  };
  Reflect.apply(compileFunction(script, Object.keys(globals)), undefined, Object.values(globals));
  return exports.render;
}

/** Renders each route that asks for it from its real components, once in each language. */
export function firstPaintPlugin(app: App, routes: RouteConfig[]): (compiler: Compiler) => void {
  async function emit(compilation: Compilation): Promise<void> {
    const wanted = routes.filter(({ prerender }) => prerender);
    if (wanted.length === 0 || compilation.errors.length > 0) return;
    const messages = {
      fr: mergeMessages(messageFiles(app, 'fr')),
      en: mergeMessages(messageFiles(app, 'en')),
    };
    // Slow to load, and of no use to a build without a first paint.
    const { JSDOM } = await import('jsdom');
    const { window } = new JSDOM('', { url: 'http://localhost' });
    let subject = 'A page';
    try {
      const render = start(await bundle(app, wanted, compilation), window);
      for (const route of wanted) {
        subject = route.page;
        for (const language of LANGUAGES) {
          window.localStorage.setItem('language', language);
          const { paint, illustration } = toFirstPaint(render(route, messages), window.document);
          paint.css = pageRules(compilation, route.page) + paint.css;
          const source = new webpack.sources.RawSource(JSON.stringify(paint));
          const file = firstPaintFile(app.name, routes.indexOf(route), language);
          compilation.emitAsset(file, source, { minimized: true, illustration });
        }
      }
    } catch (error) {
      const advice = 'Use the browser in effects only, or take `prerender` off its route.';
      compilation.errors.push(
        new webpack.WebpackError(`${subject} cannot be prerendered (${String(error)}). ${advice}`),
      );
    } finally {
      window.close();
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

/** Names each first paint's main picture, so that the boot script can ask for both at once. */
export function withIllustrations(routes: RouteConfig[], app: App, compilation: Compilation): BuiltRoute[] {
  return routes.map((route, index) => {
    const illustration: unknown = compilation.getAsset(firstPaintFile(app.name, index, 'fr'))?.info
      .illustration;
    return typeof illustration === 'string' ? { ...route, illustration } : route;
  });
}

/** What the shell paints first, in the form of a route. */
export const SHELL_HEADER: RouteConfig = { path: '/', page: './src/header/header-bar', prerender: true };
