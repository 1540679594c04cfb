import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { LANGUAGES } from '@bouture/shared/contract';
import { containerName, messagesModule } from '@bouture/shared/registry';
import type { RemoteConfig } from '@bouture/shared/remote';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { WebpackPluginInstance } from 'webpack';
import type { App } from './project';
import { installedVersion, requiredRange, SHARED_MODULES } from './shared-modules';

/** Each exposed module of a remote, with the name of its chunk. */
export function exposedModules({ routes, slots = {} }: RemoteConfig): Map<string, string> {
  const modules = [
    ...routes.map(({ page }) => page),
    ...Object.values(slots),
    ...LANGUAGES.map(messagesModule),
  ];
  const chunkName = (module: string): string =>
    module.replace(/^\.\/(src\/)?|\.\w+$/g, '').replaceAll(/\W/g, '-');
  return new Map(modules.map((module) => [module, chunkName(module)]));
}

const everywhere = {
  // With the default strategy, one remote that hangs holds up every shared module.
  shareStrategy: 'loaded-first',
  // Otherwise the entry is a file under the working directory, whose package.json decides how it compiles.
  virtualRuntimeEntry: true,
  dts: false,
  manifest: false,
} as const;
const optimization = { target: 'web', disableSnapshot: true } as const;

export function hostFederation(app: App): WebpackPluginInstance {
  // Lends the host's federation runtime to the remotes. `provideExternalRuntime` would bundle it twice.
  const commonJs = createRequire(import.meta.url).resolve(
    '@module-federation/inject-external-runtime-core-plugin',
  );
  const lendRuntime = join(dirname(commonJs), 'index.js');
  return new ModuleFederationPlugin({
    ...everywhere,
    name: containerName(app.name),
    runtimePlugins: [lendRuntime],
    experiments: { optimization },
    shared: Object.fromEntries(
      SHARED_MODULES.map((module) => [
        module,
        {
          import: module,
          singleton: true,
          eager: true,
          version: installedVersion(app, module),
          requiredVersion: false,
        },
      ]),
    ),
  });
}

export function remoteFederation(app: App, config: RemoteConfig, filename: string): WebpackPluginInstance {
  return new ModuleFederationPlugin({
    ...everywhere,
    name: containerName(app.name),
    filename,
    exposes: Object.fromEntries(
      [...exposedModules(config)].map(([module, name]) => [module, { import: module, name }]),
    ),
    experiments: { externalRuntime: true, optimization: { ...optimization, disableRemote: true } },
    shared: Object.fromEntries(
      SHARED_MODULES.map((module) => [
        module,
        { import: false, singleton: true, requiredVersion: requiredRange(app, module) },
      ]),
    ),
  });
}
