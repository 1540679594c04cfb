import { firstLockfile } from './first-lockfile';
import { asJson, projectManifest, tarballsOf, workspaceManifest } from './manifests';
import type { Naming } from './naming';
import type { Sdk } from './sdk';

type Files = Map<string, string | Buffer>;

const WORKFLOW = 'github-workflow.yml';
const SDK_GUIDE = 'sdk.md';

/** What a workspace has from the checkout's root. */
const PROJECT_SETTINGS = {
  '.gitignore': 'node_modules/\ndist/\ncoverage/\n.cache/\n.data/\n.env\n',
  '.prettierignore': 'package-lock.json\n',
  '.prettierrc.json': asJson({ singleQuote: true, printWidth: 110 }),
  'jest.config.js': "export { default } from '@bouture/platform/jest';\n",
  'eslint.config.js':
    "import { remoteRules } from '@bouture/platform/eslint';\n\nexport default remoteRules(import.meta.dirname);\n",
};

function filled(sdk: Sdk, { app, path, title }: Naming, folder: string): Record<string, string> {
  const blanks: Record<string, string> = { APP: app, PATH: path.slice(1), TITLE: title, FOLDER: folder };
  const fill = (text: string): string =>
    text.replace(/THE_([A-Z]+)/g, (blank, name: string) => blanks[name] ?? blank);
  return Object.fromEntries(Object.entries(sdk.template).map(([name, text]) => [name, fill(text)]));
}

export function workspaceFiles(sdk: Sdk, naming: Naming, checkout: string): Files {
  const files: Files = new Map(Object.entries(filled(sdk, naming, naming.app)));
  files.delete(SDK_GUIDE);
  // Prettier reads the .gitignore of the folder that it runs in.
  files.set('.gitignore', 'dist/\n');
  return files.set('package.json', asJson(workspaceManifest(naming.app, checkout)));
}

export function projectFiles(sdk: Sdk, naming: Naming): Files {
  const { [WORKFLOW]: workflow = '', [SDK_GUIDE]: guide = '', ...template } = filled(sdk, naming, '.');
  return new Map<string, string | Buffer>([
    ...Object.entries({
      ...template,
      ...PROJECT_SETTINGS,
      'README.md': `${template['README.md'] ?? ''}\n${guide}`,
      '.github/workflows/deploy.yml': workflow,
      'package.json': asJson(projectManifest(naming.app, sdk)),
      'package-lock.json': asJson(firstLockfile(naming.app, sdk)),
    }),
    ...tarballsOf(sdk),
  ]);
}
