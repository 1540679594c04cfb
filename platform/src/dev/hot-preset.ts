import { createRequire } from 'node:module';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { preset } from '../build/preset';
import type { App } from '../build/project';
import { standInsPlugin } from './stand-ins/plugin';

const { resolve } = createRequire(import.meta.url);

export const HOT_EVENTS_PATH = '/__hot';
const REFRESH_GLOBAL = 'boutureRefreshRuntime';

function startWith(...requests: string[]): (compiler: Compiler) => void {
  return (compiler) => {
    for (const request of requests) {
      new webpack.EntryPlugin(compiler.context, request, { name: undefined }).apply(compiler);
    }
  };
}

/**
 * The preset with hot reload: by React Refresh, or else by swapping whole pages and slots. React knows one Refresh
 * runtime, so the host lends its own to the remotes.
 */
export async function hotPreset(app: App, output: string, refresh: boolean): Promise<Configuration> {
  const base = await preset(app, { output, hot: true });
  const client = `${resolve('webpack-hot-middleware/client')}?name=${app.name}&path=${HOT_EVENTS_PATH}&reload=true&noInfo=true`;
  const refreshRuntime = JSON.stringify(resolve('react-refresh/runtime'));
  const lend = `data:text/javascript,import runtime from ${refreshRuntime}; window.${REFRESH_GLOBAL} = runtime;`;
  return {
    ...base,
    externals: app.isHost
      ? []
      : ({ request }, done) =>
          done(null, /react-refresh[\\/]runtime/.test(request) ? `var ${REFRESH_GLOBAL}` : undefined),
    // Refresh tells components apart by module id, and two apps may both have a "./src/card.tsx".
    optimization: { ...base.optimization, moduleIds: false },
    plugins: [
      ...(base.plugins ?? []),
      new webpack.ids.NamedModuleIdsPlugin({ context: app.root }),
      new webpack.HotModuleReplacementPlugin(),
      refresh && new ReactRefreshPlugin({ overlay: false, include: /\.tsx?$/ }),
      standInsPlugin(refresh),
      startWith(client, ...(app.isHost ? [lend] : [])),
    ],
  };
}
