import { LANGUAGES } from '@bouture/shared/contract';
import { containerName, messagesModule } from '@bouture/shared/registry';
import type { Declaration } from '@bouture/shared/remote';
import webpack, { type Compiler, type WebpackPluginInstance } from 'webpack';
import type { App } from './project';
import { installedVersion, SHARED_MODULES } from './shared-modules';

export function chunkNameOf(module: string): string {
  return module.replace(/^\.\/(src\/)?|\.\w+$/g, '').replaceAll(/\W/g, '-');
}

/** Each exposed module of a remote, with the name of its chunk. */
export function exposedModules({ routes, slots }: Declaration): Map<string, string> {
  const modules = [
    ...routes.map(({ page }) => page),
    ...Object.values(slots),
    ...LANGUAGES.map(messagesModule),
  ];
  return new Map(modules.map((module) => [module, chunkNameOf(module)]));
}

/**
 * Shares the modules before the host's own code runs. The runtime's webpack plugin would do the same for
 * 4 KB more, since it sends the host's own imports through the share scope too.
 */
export function hostFederation(app: App): WebpackPluginInstance[] {
  const imports = SHARED_MODULES.map((module, index) => `import * as module${index} from '${module}';`);
  const shared = SHARED_MODULES.map(
    (module, index) => `'${module}': ['${installedVersion(app, module)}', module${index}]`,
  );
  const code = `import { shareModules } from '@bouture/shared/host'; ${imports.join('')}
    shareModules('${containerName(app.name)}', { ${shared.join()} });`;
  return [
    new webpack.EntryPlugin(app.folder, `data:text/javascript,${encodeURIComponent(code)}`, {}),
    // The host loads the containers itself, with their integrity hashes and its own retries.
    new webpack.DefinePlugin({
      ENV_TARGET: '"web"',
      FEDERATION_OPTIMIZE_NO_REMOTE: true,
      FEDERATION_OPTIMIZE_NO_SHARED: false,
      FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
    }),
  ];
}

/** A plain container: it carries no runtime, and takes nothing from its host but the share scope. */
export function remoteFederation(app: App, config: Declaration, filename: string): WebpackPluginInstance {
  return new webpack.container.ModuleFederationPlugin({
    name: containerName(app.name),
    filename,
    exposes: Object.fromEntries(
      [...exposedModules(config)].map(([module, name]) => [module, { import: module, name }]),
    ),
    // The ranges are in the manifest, where a deploy checks them. A browser could only log a warning.
    shared: Object.fromEntries(
      SHARED_MODULES.map((module) => [module, { import: false, singleton: true, requiredVersion: false }]),
    ),
  });
}

/** Passes each chunk's script and link elements to the host, which gives them their integrity hashes and retry URLs. */
export function prepareScriptPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('prepare-script', (compilation) => {
    webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
      'prepare-script',
      (source) => `${source}\nwindow.bouturePrepareScript?.(script);`,
    );
    // Every released shell reads the address of an element from its `src`, and writes it there.
    webpack.web.CssLoadingRuntimeModule.getCompilationHooks(compilation).createStylesheet.tap(
      'prepare-script',
      (source) =>
        `${source}\nlink.src = link.href; window.bouturePrepareScript?.(link); link.href = link.src;`,
    );
  });
}
