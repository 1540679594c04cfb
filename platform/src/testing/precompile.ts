// `precompile.ts FOLDER`: bundles the `bouture` command so that it behaves as its sources do.
import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { thirdPartiesExternal } from '../pack/bundle';

/** Modules find their files from where their source is. */
const sourceUrls: Plugin = {
  name: 'source-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const url = JSON.stringify(pathToFileURL(path).href);
      return { contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', url), loader: 'ts' };
    });
  },
};

await build({
  entryPoints: [fileURLToPath(new URL('../cli/main.ts', import.meta.url))],
  outdir: process.argv[2],
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  plugins: [sourceUrls, thirdPartiesExternal],
});
