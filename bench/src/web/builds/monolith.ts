import { join } from 'node:path';
import * as platform from '@bouture/platform/build';
import { releaseUrl, SHELL, type Releases } from '@bouture/shared/registry';
import type { Compiler } from 'webpack';
import { compress, loadingBy, publishPage, releaseFolder, VERSION } from './static-site';

/**
 * One build of all the sources, with a lazy chunk for each page. It keeps the preset, the boot script, the
 * preloads, the composed page, the first paint and the loading on hover. It has no federation code, checks
 * no integrity hash, and shakes and shares its modules across the whole site.
 */
export async function buildMonolith(root: string, dataDir: string): Promise<void> {
  const shell = platform.findApp(SHELL, root);
  const remotes = await Promise.all(
    platform
      .listApps(root)
      .filter(({ isHost }) => !isHost)
      .map(async (app) => {
        const config = await platform.readRemoteConfig(app);
        const chunks = [...platform.exposedModules(config)].map(([module, name]) => ({
          module,
          chunk: `${app.name}-${name}`,
        }));
        return { app, config, chunks };
      }),
  );
  const imports = remotes.flatMap(({ app, chunks }) =>
    chunks.map(
      ({ module, chunk }) =>
        `'${app.name + module}': () => import(/* webpackChunkName: '${chunk}' */ ${JSON.stringify(join(app.folder, module))})`,
    ),
  );

  let page = '';
  const apps: Releases = {};
  function pagePlugin(compiler: Compiler): void {
    compiler.hooks.emit.tap('page', (compilation) => {
      const [entry = ''] = platform.scriptsOf(compilation, 'main');
      apps[SHELL] = { version: VERSION, entry, scripts: {}, modules: {}, routes: [], slots: {}, menu: [] };
      for (const { app, config, chunks } of remotes) {
        const modules = Object.fromEntries(
          chunks.map(({ module, chunk }) => [module, platform.scriptsOf(compilation, chunk)]),
        );
        const routes = platform.withIllustrations(config.routes, app, compilation);
        // The boot script looks for an app's files in that app's folder.
        apps[app.name] = {
          ...config,
          routes,
          version: `../${SHELL}/${VERSION}`,
          entry,
          scripts: {},
          modules,
        };
      }
      const files = Object.fromEntries(compilation.getAssets().map(({ name }) => [name, '']));
      const template = platform.pageTemplate(shell, entry, files);
      const inlined = Object.entries(apps).map(([name, release]) => [
        name,
        platform.withoutDocuments(release),
      ]);
      page = platform.renderPage(template, releaseUrl(SHELL, VERSION, ''), {
        format: 1,
        apps: Object.fromEntries(inlined) as Releases,
      });
    });
  }

  const output = releaseFolder(dataDir, SHELL);
  const preset = await platform.preset(shell, { output });
  preset.module?.rules?.push(...remotes.flatMap(({ app }) => platform.messageRules(app)));
  await platform.compile({
    ...preset,
    plugins: [
      // A script must match its preload, or it is fetched twice.
      await loadingBy(
        dataDir,
        imports,
        `window.bouturePrepareScript = (script) => { script.crossOrigin = '' }`,
      ),
      platform.prepareScriptPlugin,
      platform.firstPaintPlugin(shell, [platform.SHELL_HEADER]),
      ...remotes.map(({ app, config }) => platform.firstPaintPlugin(app, config.routes)),
      pagePlugin,
    ],
  });
  await compress(output);
  await publishPage(dataDir, page, apps);
}
