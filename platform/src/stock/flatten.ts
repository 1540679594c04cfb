// A release is one flat folder, wherever the build put its files and whatever address it expected.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { flatName } from '../releases/flat-name';
import { globalRules } from '../releases/global-styles';
import { Rewritten } from './rewritten';
import type { StockBuild } from './stock-build';

const SOURCE_MAP_COMMENT = /\/\/# sourceMappingURL=\S*\s*$|\/\*# sourceMappingURL=\S*\s*\*\//g;
const CSS_URL = /url\(\s*(?:"([^"]*)"|'([^']*)'|((?:\\.|[^)\\])*?))\s*\)/g;

export function hashedName(path: string, content: Buffer | string): string {
  return flatName(path, createHash('sha256').update(path).update(content).digest('hex').slice(0, 8));
}

/** A path at the start of a string, however a minifier has escaped it. */
function quotedPath(path: string): RegExp {
  const characters = path.split('').map((character) => {
    if (/\w/.test(character)) return character;
    const code = character.charCodeAt(0).toString(16).padStart(4, '0');
    return `(?:\\\\?\\u${code}|\\\\u${code}|\\\\x${code.slice(2)})`;
  });
  return new RegExp(`(?<=["'\`])${characters.join('')}(?=["'\`?#])`, 'gi');
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

export interface Flattened {
  /** The scripts and style sheets, by their paths in the build, naming each other file as the release does. */
  texts: Map<string, Rewritten>;
  /** The pictures, fonts and other files that those name, by their names in the release. */
  assets: Map<string, Buffer>;
}

export function flatten({
  files,
  metaData: { publicPath = 'auto' },
  exposes,
  shared,
}: StockBuild): Flattened {
  const others = new Map([...files].filter(([path]) => !/\.(js|css)$/.test(path)));
  const assets = new Map<string, Buffer>();
  const publish = (path: string, content: Buffer): string => {
    const name = hashedName(path, content);
    assets.set(name, content);
    return name;
  };

  function inScript(script: string, code: Rewritten): Rewritten {
    const notice = others.get(`${script}.LICENSE.txt`);
    const start = notice
      ? code.replaceFirst(`${posix.basename(script)}.LICENSE.txt`, publish('LICENSE.txt', notice))
      : code;
    return [...others].reduce(
      (text, [path, content]) => text.replace(quotedPath(path), () => publish(path, content)),
      start,
    );
  }

  function inStyleSheet(sheet: string, css: string): string {
    return css.replace(CSS_URL, (text, double?: string, single?: string, bare?: string) => {
      const written = (double ?? single ?? bare ?? '').replace(/\\(\W)/g, '$1');
      const [, url = '', fragment = ''] = /^([^?#]*)[^#]*(.*)/.exec(written) ?? [];
      const isPublic = publicPath !== 'auto' && publicPath !== '' && url.startsWith(publicPath);
      const path = decoded(isPublic ? url.slice(publicPath.length) : posix.join(posix.dirname(sheet), url));
      const content = others.get(path);
      return content ? `url(${JSON.stringify(publish(path, content) + fragment)})` : text;
    });
  }

  const listed = [...exposes, ...shared].flatMap(({ assets: { css } }) => [...css.sync, ...css.async]);
  const texts = new Map<string, Rewritten>();
  for (const [path, content] of files) {
    if (others.has(path)) continue;
    const code = new Rewritten(String(content)).replace(SOURCE_MAP_COMMENT, () => '');
    if (path.endsWith('.js')) texts.set(path, inScript(path, code));
    // The build's own page often has global rules, which no exposed module loads.
    else if (listed.includes(path) || globalRules(code.text).length === 0)
      texts.set(path, new Rewritten(inStyleSheet(path, code.text)));
  }
  return { texts, assets };
}
