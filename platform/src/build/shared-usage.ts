import type { Compilation, Dependency, Module, ModuleGraph } from 'webpack';
import type { Manifest } from '../releases/manifest';
import type { App } from './project';
import { installedVersion, isOwnModule, requiredRange, SHARED_MODULES } from './shared-modules';

export type SharedUsage = Pick<Manifest, 'provides' | 'requires'>;

type ConsumedModule = Module & { options?: { shareKey?: string } };
type ImportDependency = Dependency & { getIds?: (graph: ModuleGraph) => string[] };

function provides(app: App, compilation: Compilation): SharedUsage['provides'] {
  const exportsOf = (name: string): string[] => {
    const source = [...compilation.modules].find(
      (module) => 'rawRequest' in module && module.rawRequest === name,
    );
    const names = source && compilation.moduleGraph.getProvidedExports(source);
    if (!Array.isArray(names)) throw new Error(`The exports of ${name} cannot be listed`);
    return names.toSorted();
  };
  return Object.fromEntries(
    SHARED_MODULES.map((name) => [
      name,
      { version: installedVersion(app, name), ...(isOwnModule(name) && { exports: exportsOf(name) }) },
    ]),
  );
}

function requires(app: App, { modules, moduleGraph, chunkGraph }: Compilation): SharedUsage['requires'] {
  const isBundled = (module: Module | null): boolean =>
    Boolean(module && chunkGraph.getNumberOfModuleChunks(module));
  const found: SharedUsage['requires'] = {};
  for (const module of modules) {
    const name = (module as ConsumedModule).options?.shareKey;
    if (!name || !isBundled(module)) continue;
    const imports = [...moduleGraph.getIncomingConnections(module)]
      .filter((connection) => isOwnModule(name) && isBundled(connection.originModule))
      .flatMap(
        ({ dependency }: { dependency: ImportDependency | null }) =>
          dependency?.getIds?.(moduleGraph)[0] ?? [],
      );
    const all = new Set([...(found[name]?.imports ?? []), ...imports]);
    found[name] = { range: requiredRange(app, name), imports: [...all].sort() };
  }
  // webpack meets the modules in the order that the disk answers, on which a version must not depend.
  return Object.fromEntries(Object.entries(found).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** What a build gives or takes at run time. Call it once chunks exist, before modules are concatenated. */
export function sharedUsage(app: App, compilation: Compilation): SharedUsage {
  return app.isHost
    ? { provides: provides(app, compilation), requires: {} }
    : { provides: {}, requires: requires(app, compilation) };
}
