import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as platform from '@bouture/platform/build';
import { containerName, releaseUrl, SHELL } from '@bouture/shared/registry';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { Configuration } from 'webpack';
import { compress, loadingBy, publishPage, releaseFolder, VERSION } from './static-site';

const REMOTE_ENTRY = 'remoteEntry.js';

/** The site works with one copy of each; its own two modules hold the host's state. */
function shared({ isHost }: platform.App): Record<string, { singleton: true; import?: false }> {
  const settings = (module: string): { singleton: true; import?: false } => ({
    singleton: true,
    ...(!isHost && platform.isOwnModule(module) && { import: false, requiredVersion: false }),
  });
  return Object.fromEntries(platform.SHARED_MODULES.map((module) => [module, settings(module)]));
}

/**
 * Module Federation as its guide sets it up: the plugin's defaults, remotes named in the host's build, and an
 * entry that imports the app. The loaders, the minimizer and the compression are those of the shipped site.
 */
export async function buildDefaultFederation(root: string, dataDir: string): Promise<void> {
  async function build(app: platform.App, settings: Configuration): Promise<void> {
    const output = releaseFolder(dataDir, app.name);
    await platform.compile({ ...(await platform.preset(app, { output })), ...settings });
    await compress(output);
  }

  const releases: Record<string, object> = {};
  const remotes: Record<string, string> = {};
  const imports: string[] = [];
  for (const app of platform.listApps(root).filter(({ isHost }) => !isHost)) {
    const name = containerName(app.name);
    const config = await platform.readRemoteConfig(app);
    const modules = [...platform.exposedModules(config).keys()];
    const exposes = Object.fromEntries(modules.map((module) => [module, module]));
    const options = { name, filename: REMOTE_ENTRY, exposes, shared: shared(app), dts: false };
    await build(app, { plugins: [new ModuleFederationPlugin(options)] });
    releases[app.name] = config;
    remotes[name] = `${name}@${releaseUrl(app.name, VERSION, REMOTE_ENTRY)}`;
    imports.push(
      ...modules.map((module) => `'${app.name + module}': () => import('${name}${module.slice(1)}')`),
    );
  }

  const shell = platform.findApp(SHELL, root);
  const entry = join(dataDir, 'entry.js');
  await writeFile(
    entry,
    `import ${JSON.stringify(join(root, 'shared/src/ui/global.css'))};
    window.boutureBoot = { releases: ${JSON.stringify(releases)}, prefetched: [] };
    import(${JSON.stringify(join(shell.folder, 'src/main.tsx'))});`,
  );
  const options = { name: containerName(SHELL), remotes, shared: shared(shell), dts: false };
  await build(shell, {
    entry: { main: entry },
    plugins: [await loadingBy(dataDir, imports), new ModuleFederationPlugin(options)],
  });

  const files = await readdir(releaseFolder(dataDir, SHELL));
  const url = (pattern: RegExp): string =>
    releaseUrl(SHELL, VERSION, files.find((name) => pattern.test(name)) ?? '');
  const head = `<script defer src="${url(/^main\.\w+\.js$/)}"></script>
    <link rel="stylesheet" href="${url(/^main\.\w+\.css$/)}" />
    <link rel="icon" href="${url(/^logo\..*svg$/)}" /></head>`;
  const html = await readFile(join(shell.folder, 'src/index.html'), 'utf8');
  await publishPage(dataDir, html.replace('</head>', head));
}
