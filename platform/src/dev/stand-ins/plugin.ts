import { fileURLToPath } from 'node:url';
import webpack, { type Compiler } from 'webpack';

const LOADER = fileURLToPath(new URL('loader.ts', import.meta.url));

/** Puts a stand-in in front of each module that a remote exposes. `refresh` says whether React Refresh runs. */
export function standInsPlugin(refresh: boolean): (compiler: Compiler) => void {
  return (compiler) => {
    compiler.hooks.normalModuleFactory.tap('stand-ins', (factory) => {
      factory.hooks.beforeResolve.tap('stand-ins', (data) => {
        if (data.dependencies[0]?.type === 'container exposed')
          data.request = `!!${LOADER}${refresh ? '' : '?swap'}!${data.request}`;
      });
    });
    if (refresh) return;
    // The hot preset still compiles the calls that register components with React Refresh.
    new webpack.DefinePlugin({
      $RefreshReg$: '(() => {})',
      $RefreshSig$: '(() => (component) => component)',
    }).apply(compiler);
  };
}
