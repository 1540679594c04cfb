import { fileURLToPath } from 'node:url';
import browserslist from 'browserslist';
import type { RuleSetRule } from 'webpack';
import { inPackage } from './packages';

/** Each version, such as `safari 16.0`, that the checkout's package.json declares, or the SDK's copy of it. */
export function declaredBrowsers(root: string): string[] {
  return browserslist(undefined, { path: inPackage(root, 'shared') });
}

/** The oldest version of each browser, as esbuild names it. */
export function syntaxTargets(root: string): string[] {
  // The list goes from a browser's latest version to its oldest, which is the one that a map keeps.
  const oldest = new Map(declaredBrowsers(root).map((browser) => browser.split(' ') as [string, string]));
  return [...oldest].map(([name, version]) => name.replace('_saf', '') + version.replace(/-.*/, ''));
}

/** Covers the dependencies too: one piece of syntax that a browser cannot parse costs the whole script. */
export function browsersRule(root: string): RuleSetRule {
  return {
    test: /\.([cm]?js|tsx?)$/,
    enforce: 'post',
    loader: fileURLToPath(new URL('browsers-loader.ts', import.meta.url)),
    options: { target: syntaxTargets(root) },
  };
}
