import { containerName, SHELL } from '@bouture/shared/registry';
import type { Declaration } from '@bouture/shared/remote';
import webpack, { type Compilation, type Compiler } from 'webpack';
import { bundledSources, callsOf } from '../calls/build-calls';
import type { Bundled } from '../calls/find-calls';
import { FEDERATION_MANIFEST_FILE, federationManifest } from '../releases/federation-manifest';
import { styleFault } from '../releases/global-styles';
import {
  FRAME_TEMPLATE_FILE,
  integrityOf,
  MANIFEST_FILE,
  PAGE_TEMPLATE_FILE,
  versionOf,
  type Manifest,
} from '../releases/manifest';
import { describeMessages } from '../releases/message-faults';
import { withDesignTokens } from './design-tokens';
import { exposedModules } from './federation';
import { withIllustrations } from './first-paint-plugin';
import { allMessages } from './messages';
import { pageTemplate } from './page-template';
import { FRAME, type App } from './project';
import { sharedUsage, type SharedUsage } from './shared-usage';

export const HOST_ENTRY = 'main';

export function scriptsOf(compilation: Compilation, chunkGroup: string): string[] {
  const files = compilation.namedChunkGroups.get(chunkGroup)?.getFiles() ?? [];
  return files.filter((name) => name.endsWith('.js') && !name.includes('.hot-update.'));
}

function codeOf(compilation: Compilation): string {
  const code = compilation.getAssets().filter(({ name }) => /\.(js|css)$/.test(name));
  return code.map(({ source }) => source.source().toString()).join('\n');
}

function hashesOf(compilation: Compilation): Record<string, string> {
  const assets = compilation
    .getAssets()
    .filter(({ info }) => !info.development && !info.hotModuleReplacement);
  const hashes = assets.map(({ name, source }): [string, string] => [name, integrityOf(source.buffer())]);
  return Object.fromEntries(hashes.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function refuseGlobalStyles(compilation: Compilation): void {
  for (const { name, source } of compilation.getAssets()) {
    const fault = name.endsWith('.css') && styleFault(name, String(source.source()));
    if (fault) compilation.errors.push(new webpack.WebpackError(`${fault}.`));
  }
}

/** Emits the manifest that makes a build a release, and for a host its page template. */
export function manifestPlugin(
  app: App,
  config: Declaration,
  carried = new Map<string, Buffer>(),
): (compiler: Compiler) => void {
  function emit(compilation: Compilation, usage: SharedUsage, calls: string[]): void {
    // Unless told, the minimizer would go over a carried script again, after its hash is taken.
    const add = (name: string, content: string | Buffer): void =>
      compilation.emitAsset(name, new webpack.sources.RawSource(content), { minimized: true });
    const [entry = ''] = scriptsOf(compilation, app.isHost ? HOST_ENTRY : containerName(app.name));
    if (app.isHost) {
      // A hot build's files are rewritten in place, so no hash holds for them.
      const hot = compilation.options.mode === 'development';
      const files = Object.entries(hashesOf(compilation)).map(
        ([name, hash]) => [name, hot ? '' : hash] as const,
      );
      add(
        app.name === FRAME ? FRAME_TEMPLATE_FILE : PAGE_TEMPLATE_FILE,
        pageTemplate(app, entry, Object.fromEntries(files)),
      );
    }
    const exposed = app.isHost ? [] : [...exposedModules(config)];
    const described = {
      app: app.isHost ? SHELL : app.name,
      entry,
      modules: Object.fromEntries(exposed.map(([module, chunk]) => [module, scriptsOf(compilation, chunk)])),
      ...withDesignTokens(usage, app, () => codeOf(compilation)),
    };
    add(FEDERATION_MANIFEST_FILE, federationManifest(described));
    // Carried files come after the template, which would link their stylesheet. Both builds may hold a font or a picture.
    for (const [name, content] of carried) if (!compilation.getAsset(name)) add(name, content);
    const content: Omit<Manifest, 'version'> = {
      format: 1,
      ...described,
      files: hashesOf(compilation),
      ...config,
      routes: withIllustrations(config.routes, app, compilation),
      calls,
      ...describeMessages({ fr: allMessages(app, 'fr'), en: allMessages(app, 'en') }),
    };
    add(MANIFEST_FILE, JSON.stringify({ version: versionOf(content), ...content }, null, 2));
  }

  return (compiler) => {
    compiler.hooks.thisCompilation.tap('manifest', (compilation) => {
      let usage: SharedUsage | undefined;
      let bundled: Bundled;
      compilation.hooks.afterChunks.tap('manifest', () => {
        try {
          if (compilation.errors.length === 0) usage = sharedUsage(app, compilation);
          bundled = bundledSources(app, compilation);
        } catch (error) {
          // Thrown from here, it would end a dev server whose packages are being installed again.
          compilation.errors.push(new webpack.WebpackError((error as Error).message));
        }
      });
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tapPromise({ name: 'manifest', stage }, async () => {
        if (!app.isHost) refuseGlobalStyles(compilation);
        if (!usage || compilation.errors.length > 0) return;
        emit(compilation, usage, await callsOf(app, config.routes, bundled, codeOf(compilation)));
      });
    });
  };
}
