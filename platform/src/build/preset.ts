import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LANGUAGES } from '@bouture/shared/contract';
import { containerName, LOAD_TIMEOUT_MS, SHELL } from '@bouture/shared/registry';
import type { RemoteConfig } from '@bouture/shared/remote';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Configuration, type RuleSetRule, type WebpackPluginInstance } from 'webpack';
import { flatName } from '../releases/flat-name';
import { browsersRule, declaredBrowsers } from './browsers';
import { extended } from './extension';
import { chunkNameOf, hostFederation, prepareScriptPlugin, remoteFederation } from './federation';
import { firstPaintPlugin, SHELL_HEADER } from './first-paint-plugin';
import { HOST_ENTRY, manifestPlugin } from './manifest-plugin';
import { inPackage } from './packages';
import { FRAME, readRemoteConfig, type App } from './project';
import { sourceMapsPlugin } from './source-maps-plugin';
import { typescriptRule } from './typescript-rule';

/** The files whose import gives their URL. `@bouture/shared/assets` declares the same. */
const ASSETS = /\.(svg|png|jpe?g|webp|avif|gif|ico|woff2?|ttf|otf|mp3|mp4|webm|pdf)$/i;

export interface PresetOptions {
  output: string;
  /** A development build, with React Refresh's transform. */
  hot?: boolean;
  /** Files of another build, which this one's manifest lists too. */
  carried?: Map<string, Buffer>;
}

export function messageRules(app: App): RuleSetRule[] {
  return LANGUAGES.map((language) => ({
    test: new RegExp(`/messages/${language}\\.json$`),
    include: [join(app.folder, 'src'), inPackage(app.root, 'shared', 'src')],
    type: 'javascript/esm',
    loader: fileURLToPath(new URL('messages-loader.ts', import.meta.url)),
    options: { app, language },
  }));
}

function minimizers(): WebpackPluginInstance[] {
  return [
    new MinimizerPlugin({
      minify: MinimizerPlugin.swcMinify,
      // With 0, passes go on until nothing changes. Inlining would keep unused code in each remote's entry.
      minimizerOptions: { compress: { passes: 0, inline: 0, reduce_funcs: false } },
      parallel: false,
      extractComments: false,
    }),
    // Chromium then compiles a script as it downloads, on another thread, and not function by function later.
    new webpack.BannerPlugin({
      banner: '//# allFunctionsCalledOnLoad',
      raw: true,
      test: /\.js$/,
      stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
    }),
  ];
}

/** The home page is the heaviest, so its code stays in one file, which compresses better than several. */
function homeChunks({ routes }: RemoteConfig): string[] {
  return routes.filter(({ path }) => path === '/').map(({ page }) => chunkNameOf(page));
}

/** The webpack configuration of every app, with the app's own changes. */
export async function preset(
  app: App,
  { output, hot = false, carried }: PresetOptions,
): Promise<Configuration> {
  const config = await readRemoteConfig(app);
  // A first paint would be rendered again at each save.
  if (hot) config.routes = config.routes.map((route) => ({ ...route, prerender: undefined }));
  const hash = hot ? '' : '.[contenthash:8]';
  // The frame's files lie among the shell's.
  const name = app.name === FRAME ? `${FRAME}.[name]` : '[name]';
  const unsplit = homeChunks(config);
  const configuration = await extended(app, {
    name: app.name,
    context: app.folder,
    mode: hot ? 'development' : 'production',
    devtool: hot && 'cheap-module-source-map',
    target: `browserslist:${declaredBrowsers(app.root).join()}`,
    entry: app.isHost ? { [HOST_ENTRY]: './src/main.tsx' } : {},
    output: {
      path: output,
      clean: !hot,
      // The path is read from the script's own URL, so that a build does not hold its version.
      publicPath: 'auto',
      uniqueName: containerName(app.name),
      filename: `${name}${hash}.js`,
      // A release's folder makes the URL its own, and the entry would have to list each hash.
      chunkFilename: `${name}.js`,
      cssFilename: `${name}${hash}.css`,
      cssChunkFilename: `${name}.css`,
      assetModuleFilename: ({ filename = '' }) => flatName(filename.replace(/\?.*/, ''), '[contenthash:8]'),
      chunkLoadTimeout: LOAD_TIMEOUT_MS,
    },
    resolve: {
      extensions: ['.tsx', '.ts', '.js'],
      alias: {
        // FormatJS documents this alias for messages that are compiled ahead of time.
        '@formatjs/icu-messageformat-parser$': '@formatjs/icu-messageformat-parser/no-parser.js',
      },
    },
    module: {
      parser: { 'css/auto': { namedExports: false } },
      generator: { 'css/auto': { localIdentName: `${app.name}-[local]-[hash:6]` } },
      rules: [
        typescriptRule(app, hot),
        // A developer's own browser is recent.
        !hot && browsersRule(app.root),
        // Lucide's own factory would cost each app 1 KB, and the home page draws on three apps.
        {
          test: /lucide-react[\\/]dist[\\/]esm[\\/]icons/,
          resolve: {
            alias: { '../createLucideIcon.mjs': inPackage(app.root, 'shared', 'src/ui/create-icon.tsx') },
          },
        },
        { test: ASSETS, type: 'asset/resource' },
        ...messageRules(app),
      ],
    },
    experiments: { css: true },
    optimization: {
      // The default ids are hashes of paths, some of them absolute, so a version would depend on where it was
      // built. Ids that last from build to build would gain nothing: each release has URLs of its own.
      ...(!hot && { moduleIds: 'natural', chunkIds: 'natural', mangleExports: 'size' }),
      splitChunks: { chunks: (chunk) => !chunk.canBeInitial() && !unsplit.includes(chunk.name ?? '') },
      minimizer: minimizers(),
    },
    performance: false,
    plugins: [
      ...(app.isHost ? hostFederation(app) : [remoteFederation(app, config, `entry${hash}.js`)]),
      prepareScriptPlugin,
      // The frame reports no error.
      !hot && app.name !== FRAME && sourceMapsPlugin,
      firstPaintPlugin(app, app.name === SHELL && !hot ? [SHELL_HEADER] : config.routes),
      manifestPlugin(app, config, carried),
    ],
  });
  // An app's own devtool would name its maps in the scripts, or put its sources there.
  return hot ? configuration : { ...configuration, devtool: false };
}
