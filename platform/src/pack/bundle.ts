import { cp } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Metafile, type Plugin } from 'esbuild';
import { checkDependencies, type ThirdPartyImport } from './dependencies';

/** Every way to the build tools leads through one of these, under platform/src. */
const BUILDING_MODULES = ['build/build.ts', 'cli/dev.ts', 'dev/hot-builds.ts'];

const NO_SOURCES =
  'The installed package builds nothing: pass a finished build with --from, or work in a checkout, or in a project from `bouture create`.';

/** Keeps the exports of the modules that build, and has each of them refuse. */
function withoutBuilding(sources: string): Plugin {
  return {
    name: 'without-building',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        if (!BUILDING_MODULES.includes(relative(sources, path))) return undefined;
        const names = Object.keys((await import(pathToFileURL(path).href)) as object);
        const contents = `
          import { Refusal } from './refusal';
          function refuse() { throw new Refusal(${JSON.stringify(NO_SOURCES)}); }
          export { ${names.map((name) => `refuse as ${name}`).join(', ')} };`;
        return { contents, resolveDir: sources };
      });
    },
  };
}

export const thirdPartiesExternal: Plugin = {
  name: 'third-parties-external',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path }) =>
      path.startsWith('@bouture/') ? undefined : { path, external: true },
    );
  },
};

function thirdPartyImports({ inputs, outputs }: Metafile): ThirdPartyImport[] {
  const bundled = Object.values(outputs);
  const kept = new Set(bundled.flatMap(({ imports }) => imports.map(({ path }) => path)));
  return Object.entries(inputs).flatMap(([importer, { imports }]) =>
    imports
      .filter(({ path, external }) => external && kept.has(path) && !isBuiltin(path))
      .map(({ path }) => ({ importer, name: path.split('/', path.startsWith('@') ? 2 : 1).join('/') })),
  );
}

/** Writes the command and the server to `output/bundle`, and the files that they read to `output/assets`. */
export async function bundle(root: string, output: string): Promise<void> {
  const sources = join(root, 'platform/src');
  await cp(join(root, 'api/assets'), join(output, 'assets'), { recursive: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      'bundle/main': join(sources, 'cli/main.ts'),
      // An entry, so that its imports are checked too.
      'assets/heic-worker': join(root, 'api/assets/heic-worker.js'),
    },
    outdir: output,
    // Flat, because modules find `../assets` and `../apps` from their own file.
    chunkNames: 'bundle/[name]-[hash]',
    bundle: true,
    // A release command loads its own chunk, and never the server's libraries.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    metafile: true,
    plugins: [withoutBuilding(sources), thirdPartiesExternal],
  });
  checkDependencies(root, thirdPartyImports(metafile));
}
