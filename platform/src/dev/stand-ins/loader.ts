import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LoaderContext } from 'webpack';
import { SHARED_MODULES } from '../../build/shared-modules';

const SWAP = fileURLToPath(new URL('swap.tsx', import.meta.url));

/** A hot update cannot bring in a shared module, so an edit that is the first to import one needs it there already. */
const SHARED_IMPORTS = SHARED_MODULES.map((module) => `import '${module}';`).join('');

/**
 * Writes the stand-in of an exposed module. A deployed shell's production React has no React Refresh, so with
 * `?swap` the stand-in accepts every update below it, and swaps the whole component or a language's messages.
 */
export default function standInLoader(this: LoaderContext<unknown>): string {
  const request = (file: string): string => JSON.stringify(this.utils.contextify(this.context, file));
  const real = request(this.resourcePath);
  if (this.query !== '?swap') return `${SHARED_IMPORTS} export { default } from ${real};`;

  const isMessages = this.resourcePath.endsWith('.json');
  const name = JSON.stringify(isMessages ? basename(this.resourcePath, '.json') : this.resourcePath);
  return `${SHARED_IMPORTS}
    import latest from ${real};
    import { ${isMessages ? 'swapMessages' : 'swapComponent'} as swap } from ${request(SWAP)};
    import.meta.webpackHot.accept(${real}, () => swap(${name}, latest));
    export default swap(${name}, latest);`;
}
