import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageTemplate } from '../build/page-template';
import { findApp } from '../build/project';
import { inlineScriptSources, securityHeaders } from '../edge/security-headers';

const POLICY = 'content-security-policy';
/** start.sh fills these in with a space before each source, or with nothing. */
const CONNECT_SOURCES = '${CONNECT_SOURCES}';
const IMAGE_SOURCES = '${IMAGE_SOURCES}';

export function templateFile(root: string): string {
  return join(root, 'nginx/nginx.conf.template');
}

function nginxMap(source: string, variable: string, entries: string[]): string[] {
  return [`map ${source} ${variable} {`, ...entries.map((entry) => `  ${entry};`), '}'];
}

/** Replaces the lines between a part's two marks, at the marks' indentation. */
function fill(template: string, part: string, linesFor: (old: string) => string[]): string {
  const marked = new RegExp(`^( *)(# Generated: ${part}\n)(.*?)(?=^ *# End of ${part}$)`, 'ms');
  if (!marked.test(template)) throw new Error(`nginx's template has lost the marks of its ${part}`);
  return template.replace(marked, (_, indent: string, mark: string, old: string) =>
    [mark, ...linesFor(old).map((line) => `${line}\n`)].map((line) => indent + line).join(''),
  );
}

/** nginx's template, with each generated part brought up to date. */
export function generateTemplate(root: string): string {
  const bootScripts = inlineScriptSources(pageTemplate(findApp('shell', root), 'main.js', {}));
  const headers = (...connections: string[]): Record<string, string> =>
    securityHeaders(['$boot_scripts'], { connections, images: [IMAGE_SOURCES] });
  const policy = (...connections: string[]): string | undefined =>
    headers(...connections)[POLICY]?.replaceAll(' ${', '${');
  const parts: Record<string, (old: string) => string[]> = {
    'boot scripts': (old) => {
      const sources = new Set([...(old.match(/'sha256-[^']+'/g) ?? []), ...bootScripts]);
      return nginxMap('""', '$boot_scripts', [`default "${[...sources].join(' ')}"`]);
    },
    'content security policy': () =>
      nginxMap(`"${CONNECT_SOURCES}"`, '$policy', [
        `"" "${policy()}"`,
        `default "${policy(CONNECT_SOURCES)}"`,
      ]),
    'security headers': () =>
      Object.entries({ ...headers(), [POLICY]: '$policy' }).map(
        ([name, value]) => `add_header ${name} "${value}" always;`,
      ),
  };
  return Object.entries(parts).reduce(
    (template, [part, linesFor]) => fill(template, part, linesFor),
    readFileSync(templateFile(root), 'utf8'),
  );
}
