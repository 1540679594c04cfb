import webpack, { type Compiler } from 'webpack';

/** Passes each chunk's script element to the host, which gives it its integrity hash and its retry URL. */
export function prepareScriptPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('prepare-script', (compilation) => {
    webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
      'prepare-script',
      (source) => `${source}\nwindow.bouturePrepareScript?.(script);`,
    );
  });
}
