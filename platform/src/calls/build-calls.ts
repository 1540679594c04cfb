import { relative } from 'node:path';
import type { RouteConfig } from '@bouture/shared/remote';
import type { Compilation, NormalModule } from 'webpack';
import { inPackage } from '../build/packages';
import { FRAME, type App } from '../build/project';
import { prefetchCalls, recordOf } from './calls';
import type { Bundled } from './find-calls';

/** The app's and the shared package's sources that a build holds. Call it before modules are concatenated. */
export function bundledSources(app: App, compilation: Compilation): Bundled {
  const { modules, moduleGraph, chunkGraph, options } = compilation;
  const bundled: Bundled = new Map();
  // Neither a hot build nor the frame is ever checked.
  if (options.mode === 'development' || app.name === FRAME) return bundled;
  const shared = inPackage(app.root, 'shared', 'src');
  for (const module of modules) {
    const file = (module as Partial<NormalModule>).resource ?? '';
    const isOurs = file.startsWith(shared) || !relative(app.root, file).includes('node_modules');
    if (!isOurs || !/\.m?[jt]sx?$/.test(file) || chunkGraph.getNumberOfModuleChunks(module) === 0) continue;
    const used = moduleGraph.getUsedExports(module, undefined) ?? true;
    bundled.set(file, (name) => (typeof used === 'boolean' ? used : used.has(name)));
  }
  return bundled;
}

/** The API calls that a build makes, as its manifest records them. */
export async function callsOf(
  app: App,
  routes: RouteConfig[],
  bundled: Bundled,
  code: string,
): Promise<string[]> {
  if (bundled.size === 0) return prefetchCalls(routes);
  // TypeScript is slow to load, which a hot build does not pay.
  const { findCalls } = await import('./find-calls');
  return recordOf([
    ...prefetchCalls(routes),
    ...findCalls(bundled, inPackage(app.root, 'shared', 'src'), code),
  ]);
}
