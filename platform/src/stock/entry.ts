// The script that the site loads in place of a stock entry. It works in every shell, and costs them no byte.
import { containerName, LOAD_TIMEOUT_MS } from '@bouture/shared/registry';
import { SHARED_MODULES } from '../build/shared-modules';
import type { Rewritten } from './rewritten';
import type { StockBuild } from './stock-build';

/** How the chunk loaders of webpack and Rspack, and their CSS plugins, start a download. */
export const APPEND_TO_HEAD = /\bdocument\.head\.append(?:Child)?\(/g;

const GLOBAL = /\b(self|globalThis|window|global|this)(?:\.([\w$]+)|\[["'`]([^"'`]+)["'`]\])/g;

/** The global list to which a build's chunks add themselves. It is the first global that a chunk names. */
export function chunkListOf({ exposes, files, entry }: StockBuild): string | undefined {
  const chunk = exposes.flatMap(({ assets }) => assets.js.sync).find((path) => path !== entry);
  const code = String(files.get(chunk ?? '')).replace(/^(\s|\/\*[^]*?\*\/|\/\/.*)+/, '');
  const [first] = code.matchAll(GLOBAL);
  const name = first?.[2] ?? first?.[3];
  return name && String(files.get(entry)).includes(name) ? name : undefined;
}

const ownChunkList = (app: string): string => `${containerName(app)}$chunks`;

/** Two builds of the same name would run each other's chunks, and share one instance of the runtime. */
export function withOwnGlobals(code: Rewritten, app: string, chunkList: string | undefined): Rewritten {
  return code
    .replace(GLOBAL, ([text, object = '', dotted, quoted]) =>
      (dotted ?? quoted) === chunkList ? `${object}.${ownChunkList(app)}` : text,
    )
    .replace(/\b__(FEDERATION|VMOK)__\b/g, ([name]) => name + containerName(app));
}

export interface EntryParts {
  app: string;
  /** The stock entry, with its own globals. */
  code: Rewritten;
  /** The name in the release of each script and style sheet, by its path in the build. */
  names: Record<string, string>;
  /** The modules that the site asks of every remote, and that this build lacks. */
  added: Record<string, unknown>;
}

export function wrapEntry(
  { metaData, shared }: StockBuild,
  { app, code, names, added }: EntryParts,
): Rewritten {
  const json = JSON.stringify;
  const { globalName } = metaData;
  // A `var` of that name is local to the function around the stock entry. Any other form is a global.
  const container = /^[a-z_$][\w$]*$/i.test(globalName) ? globalName : `window[${json(globalName)}]`;
  const fallbacks = shared.flatMap(({ name, version }) =>
    SHARED_MODULES.includes(name) && version ? [[name, version]] : [],
  );
  // The remote gets a copy of the share scope, so that nothing that it offers reaches another remote. There,
  // the host's module also takes the place of the remote's own version, which would win if it were later.
  const before = `(run => {
const folder = new URL('.', document.currentScript.src).href;
const names = ${json(names)};
const added = ${json(added)};
const append = (element) => {
  const address = element.src ? 'src' : 'href';
  const url = element[address] || '';
  const name = url.startsWith(folder) && names[decodeURIComponent(url.slice(folder.length).split('?')[0])];
  if (name) element[address] = folder + name;
  if (name && (element.src || element.rel == 'stylesheet')) {
    element.removeAttribute('data-webpack');
    element.removeAttribute('data-rspack');
    element.src = folder + name;
    window.bouturePrepareScript?.(element);
    element[address] = element.src;
    const timer = setTimeout(() => element.dispatchEvent(new Event('error')), ${LOAD_TIMEOUT_MS});
    for (const type of ['load', 'error']) element.addEventListener(type, () => clearTimeout(timer));
  }
  return document.head.appendChild(element);
};
const globalName = ${json(globalName)};
const taken = Object.getOwnPropertyDescriptor(window, globalName);
const stock = run.call(window, append);
Reflect.deleteProperty(window, globalName);
if (taken) Reflect.defineProperty(window, globalName, taken);
window.${ownChunkList(app)}.push([['public-path'], {}, (require) => { require.p = folder; }]);
window.${containerName(app)} = {
  init(scope) {
    const copy = {};
    for (const name in scope) copy[name] = { ...scope[name] };
    for (const [name, version] of ${json(fallbacks)}) {
      const [given] = Object.values(copy[name] ?? {});
      if (given) copy[name][version] ??= given;
    }
    return stock.init(copy);
  },
  get: async (module) => (module in added ? () => ({ default: added[module] }) : stock.get(module)),
};
})(function (boutureAppend) {
`;
  return code
    .replace(APPEND_TO_HEAD, () => 'boutureAppend(')
    .between(before, `\n;return ${container};\n});\n`);
}
