import { SHARED_MODULES } from '../build/shared-modules';
import { APPEND_TO_HEAD, chunkListOf } from './entry';
import { scriptsOf, type StockBuild } from './stock-build';

/** What minifying leaves of each module that works only as the host's own copy. */
const SINGLETONS = {
  react: /\.isPureReactComponent\s*=\s*(!0|true)/,
  'react-intl': /Could not find required `intl` object/,
  'styled-components': /data-styled-version/,
  '@bouture/shared/runtime': /must be rendered by the shell, the standalone frame or a test host/,
};

const SCRIPT_TYPES = ['global', 'var', 'window', 'self', 'assign'];

/** Why a stock build cannot run on the site, each reason with its cure. */
export function obstacles(build: StockBuild): string[] {
  const { metaData, shared, remotes, files } = build;
  const { type } = metaData.remoteEntry;
  if (!SCRIPT_TYPES.includes(type))
    return [`its entry is of type "${type}", and the site loads plain scripts: leave out "library"`];

  const entry = String(files.get(build.entry));
  const scripts = scriptsOf(files);
  const holds = (sign: RegExp): boolean => scripts.some((code) => sign.test(code));
  const isShared = (module: string): boolean => shared.some(({ name }) => name === module);
  const reasons = [
    ...Object.entries(SINGLETONS).map(
      ([module, sign]) =>
        !isShared(module) &&
        holds(sign) &&
        `it bundles a second copy of ${module}: add "${module}": { singleton: true } to "shared"`,
    ),
    ...shared.map(
      ({ name, shareScope }) =>
        SHARED_MODULES.includes(name) &&
        ![shareScope].flat().includes('default') &&
        `it looks for ${name} outside the default share scope: leave out "shareScope"`,
    ),
    remotes.length > 0 &&
      `it loads other remotes (${[...new Set(remotes.map(({ alias }) => alias))].join(', ')}), whose code no check has seen: leave out "remotes", and show a slot instead`,
    metaData.getPublicPath !== undefined &&
      'it computes its public path, which the site sets by itself: leave out "getPublicPath"',
    entry.includes('_FEDERATION_RUNTIME_CORE') &&
      'it needs its host\'s federation runtime, which no shell lends: leave out "externalRuntime"',
    holds(/\beval\(["'`].*sourceURL=/) &&
      'it runs its code through eval, which the site forbids: build it with mode "production", and no "eval" devtool',
    holds(/Couldn\\?'t find a style target/) &&
      'it injects its styles with style-loader, which the site forbids: have the build write .css files',
    (entry.search(APPEND_TO_HEAD) < 0 || !chunkListOf(build)) &&
      'its entry does not load its chunks as webpack and Rspack do: leave "runtimeChunk", "chunkLoading" and "chunkFormat" as they are by default',
  ];
  return reasons.filter((reason) => reason !== false);
}
