import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { RuleSetRule } from 'webpack';
import { hashOfSources } from './fingerprint';
import { inPackage } from './packages';
import type { App } from './project';

const { resolve } = createRequire(import.meta.url);

/** `namespace` begins the ids of styled components, which otherwise depend on their file's text alone. */
function swc(app: App, hot: boolean, namespace: string): RuleSetRule {
  const styled = { namespace, displayName: hot, ssr: true, minify: true, pure: true };
  return {
    loader: resolve('swc-loader'),
    options: {
      jsc: {
        // The browsers' loader lowers the syntax afterwards, along with that of the dependencies.
        target: 'esnext',
        // The development JSX runtime is not among the shared modules.
        transform: { react: { runtime: 'automatic', development: false, refresh: hot } },
        experimental: {
          cacheRoot: join(app.root, '.cache/swc'),
          plugins: [[resolve('@swc/plugin-styled-components'), styled]],
        },
      },
    },
  };
}

/**
 * Apps built with the very same kit share its rules: adding them again would restyle the open page at each
 * frame of a navigation. Two kits that differ anywhere share nothing, or their rules could fall out of order.
 */
export function typescriptRule(app: App, hot: boolean): RuleSetRule {
  const kit = inPackage(app.root, 'shared', 'src/ui');
  const kitNamespace = hot ? app.name : `ui-${hashOfSources([kit]).slice(0, 8)}`;
  return {
    test: /\.tsx?$/,
    resolve: { fullySpecified: false },
    oneOf: [{ include: kit, ...swc(app, hot, kitNamespace) }, swc(app, hot, app.name)],
  };
}
