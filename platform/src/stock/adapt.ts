import { LANGUAGES, type Language } from '@bouture/shared/contract';
import { messagesModule, SHELL } from '@bouture/shared/registry';
import kitEn from '@bouture/shared/ui/messages/en.json' with { type: 'json' };
import kitFr from '@bouture/shared/ui/messages/fr.json' with { type: 'json' };
import valid from 'semver/functions/valid.js';
import { isOwnModule, SHARED_MODULES } from '../build/shared-modules';
import { prefetchCalls } from '../calls/calls';
import { Refusal } from '../refusal';
import { gatherMaps, parseManifest, type Artifact } from '../releases/artifact';
import { FEDERATION_MANIFEST_FILE, federationManifest } from '../releases/federation-manifest';
import { integrityOf, versionOf, type Manifest } from '../releases/manifest';
import { compileMessages, describeMessages, type Texts } from '../releases/message-faults';
import { calledNames } from './called-names';
import { readStockConfig } from './config';
import { chunkListOf, withOwnGlobals, wrapEntry } from './entry';
import { flatten, hashedName } from './flatten';
import { obstacles } from './obstacles';
import { Rewritten } from './rewritten';
import { readStockBuild, scriptsOf, type StockBuild } from './stock-build';
import { stockMap } from './stock-maps';

/** What the host shares, and what the build holds no copy of, must come from the host. */
function requirements({ shared, files, entry }: StockBuild): Manifest['requires'] {
  const scripts = scriptsOf(files);
  const needed = shared.filter(
    ({ name, assets }) => SHARED_MODULES.includes(name) || assets.js.sync.length === 0,
  );
  return Object.fromEntries(
    needed.map(({ name, version, requiredVersion }) => {
      const builtWith = valid(version) && version !== '0.0.0' ? `^${version}` : '*';
      const isStated = requiredVersion && !['*', '^*'].includes(requiredVersion);
      const imports = isOwnModule(name) ? calledNames(String(files.get(entry)), scripts, name) : [];
      return [name, { range: isStated ? requiredVersion : builtWith, imports }];
    }),
  );
}

/** The scripts of an exposed module's first load: its own, and the shared libraries that the host lacks. */
function firstLoad(build: StockBuild, module: StockBuild['exposes'][number]): string[] {
  const libraries = build.shared.filter(
    ({ name }) => !SHARED_MODULES.includes(name) && build.users.get(name)?.includes(module.path),
  );
  const paths = [module, ...libraries].flatMap(({ assets }) => assets.js.sync);
  return [...new Set(paths)].filter((path) => path !== build.entry);
}

/** A remote that bundles part of the kit needs that part's messages. */
function withKitMessages(own: Record<Language, Texts>, code: string): Record<Language, Texts> {
  const used = (kit: Texts): Texts => (Object.keys(kit).some((id) => code.includes(id)) ? kit : {});
  return { fr: { ...used(kitFr), ...own.fr }, en: { ...used(kitEn), ...own.en } };
}

/** Makes a release of a folder that stock Module Federation built, with no build tool. */
export async function adaptStockBuild(app: string, folder: string): Promise<Artifact> {
  if (app === SHELL)
    throw new Refusal(`${folder} is a stock build, which can be a remote but not the shell.`);
  const build = await readStockBuild(folder);
  const reasons = obstacles(build).map((reason) => `- ${reason}.`);
  if (reasons.length > 0) throw new Refusal([`${folder} cannot run on the site:`, ...reasons].join('\n'));
  const exposes = build.exposes.filter(({ path }) => path.startsWith('./'));
  const config = await readStockConfig(
    folder,
    exposes.map(({ path }) => path),
  );

  const { texts, assets: files } = flatten(build);
  const messages = withKitMessages(config.messages, [...texts.values()].map(({ text }) => text).join());
  const chunkList = chunkListOf(build);
  const names: Record<string, string> = {};
  const origins = new Map<string, [path: string, code: Rewritten]>();
  const publish = (path: string, code: Rewritten, publishedAs = path): string => {
    const name = hashedName(publishedAs, code.text);
    files.set(name, Buffer.from(code.text));
    origins.set(name, [path, code]);
    return name;
  };
  for (const [path, text] of texts) {
    if (path === build.entry) continue;
    names[path] = publish(path, path.endsWith('.js') ? withOwnGlobals(text, app, chunkList) : text);
  }
  const script = wrapEntry(build, {
    app,
    names,
    code: withOwnGlobals(texts.get(build.entry) ?? new Rewritten(''), app, chunkList),
    added: Object.fromEntries(
      LANGUAGES.map((language) => [messagesModule(language), compileMessages(messages[language])]),
    ),
  });
  const entry = publish(build.entry, script, 'entry.js');

  const modules = Object.fromEntries(
    exposes.map((module) => [module.path, firstLoad(build, module).flatMap((path) => names[path] ?? [])]),
  );
  const described = { app, entry, modules, provides: {}, requires: requirements(build) };
  files.set(FEDERATION_MANIFEST_FILE, Buffer.from(federationManifest(described)));
  const content: Omit<Manifest, 'version'> = {
    format: 1,
    ...described,
    carriesRuntime: true,
    files: Object.fromEntries([...files].map(([name, bytes]) => [name, integrityOf(bytes)])),
    ...config.declaration,
    calls: prefetchCalls(config.declaration.routes),
    ...describeMessages(messages),
  };
  const manifest = parseManifest(JSON.stringify({ version: versionOf(content), ...content }), folder);
  const maps = await gatherMaps(manifest, (name) => {
    const origin = origins.get(name);
    return origin && stockMap(build, ...origin);
  });
  return { manifest, files, maps };
}
