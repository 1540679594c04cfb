// A remote as a team with none of our tools builds it.
import { mkdir, mkdtemp, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CHECKOUT } from '@bouture/platform/testing/server';
import { ModuleFederationPlugin as RspackFederation } from '@module-federation/enhanced/rspack';
import { ModuleFederationPlugin as WebpackFederation } from '@module-federation/enhanced/webpack';
import { rspack } from '@rspack/core';
import sharp from 'sharp';
import webpack from 'webpack';

type Files = Record<string, string | Buffer>;

export async function writeTree(folder: string, files: Files): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

export function picture(format: 'png' | 'jpeg' | 'webp' | 'avif' | 'gif'): Promise<Buffer> {
  return sharp({ create: { width: 12, height: 12, channels: 3, background: 'green' } })
    .toFormat(format)
    .toBuffer();
}

const page = (name: string): string => `
  import { useLanguage } from '@bouture/shared/runtime';
  import { createElement as h, lazy, Suspense, useState } from 'react';
  import { useIntl } from 'react-intl';
  import leaf from './Feuille d’été.PNG';
  import './page.css';
  const Tips = lazy(() => import('./tips.js'));
  export default function Page() {
    const [count, setCount] = useState(0);
    const { formatMessage, messages } = useIntl();
    useLanguage();
    return h('div', { className: '${name}' },
      h('h1', null, messages.title ? formatMessage({ id: 'title' }, { count }) : 'Stock ${name}'),
      h('img', { src: leaf, alt: 'Leaf' }),
      h('button', { onClick: () => setCount(count + 1) }, 'Sow'),
      count > 0 && h(Suspense, null, h(Tips)));
  }`;

export const SHARED = {
  react: { singleton: true },
  'react-intl': { singleton: true },
  '@bouture/shared/runtime': { singleton: true, import: false, requiredVersion: false },
};

export interface StockOptions {
  bundler?: 'rspack' | 'webpack';
  /** What goes into remote.config.json beside the page's route. */
  config?: object;
  files?: Files;
  federation?: object;
  output?: object;
  settings?: object;
}

/** Builds a page for `/{name}` in a new project under `parent`, and returns the project's `dist`. */
export async function buildStockRemote(
  parent: string,
  name: string,
  options: StockOptions = {},
): Promise<string> {
  const project = await mkdtemp(join(parent, 'stock-'));
  await symlink(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'));
  await writeTree(project, {
    'package.json': JSON.stringify({ name: 'app', dependencies: { react: '*', 'react-intl': '*' } }),
    'remote.config.json': JSON.stringify({
      routes: [{ path: `/${name}`, page: './Page' }],
      ...options.config,
    }),
    'src/index.js': "import './index.css';",
    'src/index.css': 'body { margin: 3em }',
    'src/page.js': page(name),
    'src/page.css': `.${name} h1 { color: rgb(1, 2, 3); background: url("./Feuille d’été.PNG") }`,
    'src/tips.js': `import { createElement as h } from 'react'; import './tips.css';
      export default () => h('p', { className: '${name}-tips' }, 'Tips for ${name}');`,
    'src/tips.css': `.${name}-tips { color: rgb(4, 5, 6) }`,
    'src/Feuille d’été.PNG': await picture('png'),
    ...options.files,
  });
  const isWebpack = options.bundler === 'webpack';
  const federation = { name: 'app', dts: false, exposes: { './Page': './src/page.js' }, shared: SHARED };
  const configuration = {
    mode: 'production',
    context: project,
    devtool: 'source-map',
    output: {
      path: join(project, 'dist'),
      publicPath: 'auto',
      chunkFilename: 'static/js/[name].js',
      cssChunkFilename: 'static/css/[name].css',
      assetModuleFilename: 'static/media/[name][ext]',
      ...options.output,
    },
    ...(isWebpack && { experiments: { css: true }, optimization: { minimize: false } }),
    module: {
      rules: [
        { test: /\.css$/, type: 'css/auto' },
        { test: /\.PNG$/, type: 'asset/resource' },
      ],
    },
    plugins: [
      new (isWebpack ? WebpackFederation : RspackFederation)({
        ...federation,
        ...options.federation,
      } as never),
    ],
    ...options.settings,
  };
  await compile(configuration, options.bundler);
  return join(project, 'dist');
}

export function compile(configuration: object, bundler: StockOptions['bundler'] = 'rspack'): Promise<void> {
  const run = (bundler === 'webpack' ? webpack : rspack) as typeof webpack;
  return new Promise((resolve, reject) => {
    run({ infrastructureLogging: { level: 'error' }, ...configuration }, (error, stats) => {
      if (error || stats?.hasErrors()) reject(error ?? new Error(stats?.toString('errors-only')));
      else resolve();
    });
  });
}
