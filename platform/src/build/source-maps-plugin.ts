import webpack, { type Compiler } from 'webpack';
import { mapFileOf } from '../releases/artifact';
import { slimMap } from '../releases/slim-map';

/** Writes a map beside each script, which names none. The manifest leaves maps out, so they change no version. */
export function sourceMapsPlugin(compiler: Compiler): void {
  new webpack.SourceMapDevToolPlugin({
    test: /\.js$/,
    filename: mapFileOf('[file]'),
    append: false,
    noSources: true,
  }).apply(compiler);

  compiler.hooks.thisCompilation.tap('source-maps', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ANALYSE;
    compilation.hooks.processAssets.tap({ name: 'source-maps', stage }, () => {
      for (const { name, source } of compilation.getAssets()) {
        if (name.endsWith(mapFileOf('.js')))
          compilation.updateAsset(name, new webpack.sources.RawSource(slimMap(String(source.source()))));
      }
    });
  });
}
