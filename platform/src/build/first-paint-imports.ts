// A first paint is bundled apart, for Node, and must agree with what webpack made of the same imports.
import { resolve } from 'node:path';
import { FOLDER_BLANK } from '@bouture/shared/registry';
import type { Plugin } from 'esbuild';
import webpack, { type Compilation, type Module } from 'webpack';
import { chunkNameOf } from './federation';

function classNamesOf(module: Module | undefined): Record<string, string> {
  const { cssData } = (module?.buildInfo ?? {}) as { cssData?: { exports: Map<string, string> } };
  return Object.fromEntries(cssData?.exports ?? []);
}

/** Gives pictures and fonts the build's file names, CSS modules its class names, and aliases their targets. */
export function webpackImports(compilation: Compilation): Plugin {
  const { context, options } = compilation.compiler;
  const assets = new Map(
    compilation.getAssets().flatMap(({ name, info: { sourceFilename } }) => {
      const path = sourceFilename?.replace(/\?.*/, '');
      return path && !/\.(js|css)$/.test(name) ? [[resolve(context, path), name]] : [];
    }),
  );
  const modules = new Map([...compilation.modules].map((module) => [module.nameForCondition(), module]));
  const aliases = Object.keys(options.resolve.alias ?? {}).filter((name) => !name.startsWith('@formatjs/'));
  const isAliased = (request: string): boolean =>
    aliases.some((name) => `${request}/`.startsWith(`${name.replace(/\$$/, '')}/`));
  const resolver = compilation.resolverFactory.get('normal', { dependencyType: 'esm' });

  return {
    name: 'webpack-imports',
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path, resolveDir }) => {
        if (!isAliased(path)) return undefined;
        return new Promise((done) => {
          resolver.resolve({}, resolveDir, path, {}, (_error, found) => done(found ? { path: found } : null));
        });
      });
      bundler.onLoad({ filter: /\.\w+$/ }, ({ path }) => {
        if (/\.([cm]?[jt]sx?|json)$/.test(path)) return undefined;
        const module = modules.get(path);
        if (path.endsWith('.css') || module?.type.startsWith('css'))
          return { contents: JSON.stringify(classNamesOf(module)), loader: 'json' };
        if (module?.type === 'asset/source')
          return { loader: 'text', contents: module.originalSource()?.source() };
        return { contents: FOLDER_BLANK + (assets.get(path) ?? ''), loader: 'text' };
      });
    },
  };
}

/** The constants of the configuration's `DefinePlugin`s. */
export function webpackConstants({ options }: Compilation): Record<string, string> {
  const definitions = options.plugins.flatMap((plugin) =>
    plugin instanceof webpack.DefinePlugin ? Object.entries(plugin.definitions) : [],
  );
  return Object.fromEntries(
    definitions.flatMap(([name, value]) =>
      typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
        ? [[name, String(value)]]
        : [],
    ),
  );
}

/** The rules of the style sheets that load with a page. */
export function pageRules(compilation: Compilation, page: string): string {
  const files = compilation.namedChunkGroups.get(chunkNameOf(page))?.getFiles() ?? [];
  return files
    .filter((name) => name.endsWith('.css'))
    .map((name) => String(compilation.getAsset(name)?.source.source()))
    .join('')
    .replace(/(url\(["']?)([\w.-]+)/g, (text, start: string, name: string) =>
      compilation.getAsset(name) ? start + FOLDER_BLANK + name : text,
    );
}
