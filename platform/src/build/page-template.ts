import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_PAINT_META, firstPaintFile } from '@bouture/shared/registry';
import { buildSync } from 'esbuild';
import { REGISTRY_BLANK, RELEASE_PATH_BLANK } from '../releases/page';
import { syntaxTargets } from './browsers';
import { inPackage } from './packages';
import type { App } from './project';

export function compileBootScript(root: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [inPackage(root, 'shared', 'src/boot/boot.ts')],
    bundle: true,
    minify: true,
    format: 'iife',
    target: syntaxTargets(root),
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

/** The host's `index.html`, with the registry's place, the boot script and the host's own files in its head. */
export function pageTemplate(app: App, entry: string, files: Record<string, string>): string {
  const namesOf = (pattern: RegExp): string[] => Object.keys(files).filter((name) => pattern.test(name));
  const checked = (name: string): string => `integrity="${files[name] ?? ''}" crossorigin="anonymous"`;
  const sheets = namesOf(/\.css$/);
  const head = [
    `<script defer src="${RELEASE_PATH_BLANK}${entry}" ${checked(entry)}></script>`,
    // The links themselves come several packets later.
    ...sheets.map(
      (name) => `<link rel="preload" as="style" href="${RELEASE_PATH_BLANK}${name}" ${checked(name)} />`,
    ),
    `<script type="application/json" id="registry">${REGISTRY_BLANK}</script>`,
    ...(firstPaintFile(app.name, 0, 'fr') in files
      ? [`<meta name="${FIRST_PAINT_META}" content="on" />`]
      : []),
    // Before any stylesheet, which an inline script would have to wait for.
    `<script>${compileBootScript(app.root)}</script>`,
    ...sheets.map((name) => `<link rel="stylesheet" href="${RELEASE_PATH_BLANK}${name}" ${checked(name)} />`),
    ...namesOf(/^logo\..*svg$/).map(
      (name) => `<link rel="icon" type="image/svg+xml" href="${RELEASE_PATH_BLANK}${name}" />`,
    ),
  ];
  const html = readFileSync(join(app.folder, 'src/index.html'), 'utf8');
  return html.replace('</head>', () => `${head.join('\n')}\n</head>`);
}
