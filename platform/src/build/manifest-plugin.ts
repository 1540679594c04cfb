import { containerName, SHELL } from '@bouture/shared/registry';
import type { Declaration } from '@bouture/shared/remote';
import webpack, { type Compilation, type Compiler } from 'webpack';
import {
  FRAME_TEMPLATE_FILE,
  integrityOf,
  MANIFEST_FILE,
  PAGE_TEMPLATE_FILE,
  versionOf,
  type Manifest,
} from '../releases/manifest';
import { withDesignTokens } from './design-tokens';
import { exposedModules } from './federation';
import { withIllustrations } from './first-paint-plugin';
import { messageIds } from './messages';
import { pageTemplate } from './page-template';
import { FRAME, type App } from './project';
import { sharedUsage, type SharedUsage } from './shared-usage';

export const HOST_ENTRY = 'main';

export function scriptsOf(compilation: Compilation, chunkGroup: string): string[] {
  const files = compilation.namedChunkGroups.get(chunkGroup)?.getFiles() ?? [];
  return files.filter((name) => name.endsWith('.js') && !name.includes('.hot-update.'));
}

function codeOf(compilation: Compilation): string {
  const scripts = compilation.getAssets().filter(({ name }) => name.endsWith('.js'));
  return scripts.map(({ source }) => source.source().toString()).join('\n');
}

function hashesOf(compilation: Compilation): Record<string, string> {
  const assets = compilation
    .getAssets()
    .filter(({ info }) => !info.development && !info.hotModuleReplacement);
  const hashes = assets.map(({ name, source }): [string, string] => [name, integrityOf(source.buffer())]);
  return Object.fromEntries(hashes.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Emits the manifest that makes a build a release, and for a host its page template. */
export function manifestPlugin(
  app: App,
  config: Declaration,
  carried = new Map<string, Buffer>(),
): (compiler: Compiler) => void {
  function emit(compilation: Compilation, usage: SharedUsage): void {
    // Unless told, the minimizer would go over a carried script again, after its hash is taken.
    const add = (name: string, content: string | Buffer): void =>
      compilation.emitAsset(name, new webpack.sources.RawSource(content), { minimized: true });
    const [entry = ''] = scriptsOf(compilation, app.isHost ? HOST_ENTRY : containerName(app.name));
    if (app.isHost) {
      // A hot entry is rewritten in place, so no hash holds for it.
      const hot = compilation.options.mode === 'development';
      add(
        app.name === FRAME ? FRAME_TEMPLATE_FILE : PAGE_TEMPLATE_FILE,
        pageTemplate(app, entry, { ...hashesOf(compilation), ...(hot && { [entry]: '' }) }),
      );
    }
    // Carried files come after the template, which would link their stylesheet. Both builds may hold a font or a picture.
    for (const [name, content] of carried) if (!compilation.getAsset(name)) add(name, content);
    const exposed = app.isHost ? [] : [...exposedModules(config)];
    const content: Omit<Manifest, 'version'> = {
      format: 1,
      app: app.isHost ? SHELL : app.name,
      entry,
      files: hashesOf(compilation),
      modules: Object.fromEntries(exposed.map(([module, chunk]) => [module, scriptsOf(compilation, chunk)])),
      ...config,
      routes: withIllustrations(config.routes, app, compilation),
      ...withDesignTokens(usage, app, () => codeOf(compilation)),
      messages: { fr: messageIds(app, 'fr'), en: messageIds(app, 'en') },
    };
    add(MANIFEST_FILE, JSON.stringify({ version: versionOf(content), ...content }, null, 2));
  }

  return (compiler) => {
    compiler.hooks.thisCompilation.tap('manifest', (compilation) => {
      let usage: SharedUsage | undefined;
      compilation.hooks.afterChunks.tap('manifest', () => {
        if (compilation.errors.length === 0) usage = sharedUsage(app, compilation);
      });
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: 'manifest', stage }, () => {
        if (usage && compilation.errors.length === 0) emit(compilation, usage);
      });
    });
  };
}
