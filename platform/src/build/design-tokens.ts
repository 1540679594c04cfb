// Only a host ships the global stylesheet, so its names are a run-time contract like a shared module's exports.
import { readFileSync } from 'node:fs';
import { inPackage } from './packages';
import type { App } from './project';
import { installedVersion, requiredRange } from './shared-modules';
import type { SharedUsage } from './shared-usage';

const STYLESHEET = '@bouture/shared/ui/global.css';

function declaredNames(root: string): string[] {
  const css = readFileSync(inPackage(root, 'shared', 'src/ui/global.css'), 'utf8');
  return [...new Set(css.match(/--[\w-]+(?=:)|(?<=@keyframes )[\w-]+/g))].sort();
}

/** Adds the CSS variables and animations that a host declares, or that a remote's `code` names. */
export function withDesignTokens(usage: SharedUsage, app: App, code: () => string): SharedUsage {
  const declared = declaredNames(app.root);
  if (app.isHost) {
    const given = { version: installedVersion(app, STYLESHEET), exports: declared };
    return { ...usage, provides: { ...usage.provides, [STYLESHEET]: given } };
  }
  const words = new Set(code().match(/[\w-]+/g));
  const needed = {
    range: requiredRange(app, STYLESHEET),
    imports: declared.filter((name) => words.has(name)),
  };
  return { ...usage, requires: { ...usage.requires, [STYLESHEET]: needed } };
}
