// A style sheet stays in the page once it has loaded, so a remote's rule must reach its own elements alone.
import { SHELL } from '@bouture/shared/registry';
import type { Artifact } from './artifact';

/** At-rules whose rules apply as if they stood outside. */
const GROUP = /^@(media|supports|layer|container|starting-style)\b/i;

/** Comments, and the places in which a brace, a comma or a semicolon means nothing. */
const OPAQUE = /\/\*[^]*?\*\/|\\[^]|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|url\([^"')]*\)/g;

/** The text between the commas that no parenthesis encloses, without what `:not()` and `:has()` hold. */
function selectorsOf(list: string): { written: string; own: string }[] {
  let selector = { written: '', own: '' };
  const selectors = [selector];
  const open: string[] = [];
  for (const [token] of list.matchAll(/:(?:not|has)\(|[^]/g)) {
    if (token === ',' && open.length === 0) {
      selectors.push((selector = { written: '', own: '' }));
      continue;
    }
    if (token.endsWith('(')) open.push(token);
    selector.written += token;
    if (open.every((opening) => opening === '(')) selector.own += token;
    if (token === ')') open.pop();
  }
  return selectors;
}

/** The selectors that name no class, id or data attribute, and the imports, whose rules nobody has seen. */
export function globalRules(css: string): string[] {
  const plain = css.replace(OPAQUE, (text) => (text.startsWith('/*') ? '' : '_'));
  const found: string[] = [];
  const enclosing: string[] = [];
  for (const [, text = '', end] of plain.matchAll(/([^{};]*)([{};]|$)/g)) {
    const prelude = text.trim();
    if (/^@import\b/i.test(prelude)) found.push('@import');
    if (end === '}') enclosing.pop();
    if (end !== '{') continue;
    if (!prelude.startsWith('@') && enclosing.every((outer) => GROUP.test(outer))) {
      const loose = selectorsOf(prelude).filter(({ own }) => !/\.|#(?!root(?![\w-]))|\[data-/.test(own));
      found.push(...loose.map(({ written }) => written.trim()));
    }
    enclosing.push(prelude);
  }
  return [...new Set(found)];
}

/** Why a remote's style sheet may not be published, if it may not. */
export function styleFault(name: string, css: string): string | undefined {
  const rules = globalRules(css);
  if (rules.length === 0) return undefined;
  const listed = rules.slice(0, 5).map((rule) => `"${rule}"`);
  return `${name} would restyle the whole site with ${listed.join(', ')}${rules.length > 5 ? '…' : ''}: put each rule under a class of your own, as in ".seeds h2", and import no style sheet from another site`;
}

export function globalStyles({ manifest: { app, version }, files }: Artifact): string[] {
  if (app === SHELL) return [];
  return [...files]
    .filter(([name]) => name.endsWith('.css'))
    .flatMap(([name, content]) => styleFault(`${name} of ${app} ${version}`, content.toString()) ?? []);
}
