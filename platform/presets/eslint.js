// The lint rules of the checkout, and of each remote that has a repository of its own.
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { supportedBrowsers } from '../lint/supported-browsers.js';

/** @typedef {import('eslint').Linter.Config} Config */

export const TESTS = ['**/*.test.{ts,tsx}', '**/*.spec.ts'];

/** A page works just as well in a browser that ignores these. */
const FINISHING_TOUCHES = [
  ...['content-visibility', 'contain-intrinsic-size', 'overflow-clip-margin', 'overflow-anchor'],
  ...['cursor', 'resize', 'field-sizing', 'scrollbar-gutter', 'scrollbar-width', 'selection'],
  ...['text-size-adjust', 'text-wrap', 'text-wrap-style', '-webkit-search-cancel-button'],
  'imageSmoothingQuality',
];

/** @type {(regex: string, message: string, more?: object) => object} */
export const forbid = (regex, message, more = {}) => ({ regex, message, ...more });
export const noApps = forbid(
  '^@bouture/(shell|mf-)',
  'Apps meet at run time only, through routes and slots.',
);
export const noServer = forbid(
  '^@bouture/api',
  'The browser knows the server through @bouture/shared/contract.',
);
const noPlatform = forbid('^@bouture/platform', 'The platform is for builds and tests.');
export const noZod = forbid('^(zod|@bouture/shared/contract/schemas)', 'Keep zod out of the browser.', {
  allowTypeImports: true,
});
export const noHost = forbid(
  '^(react-router|jotai/|ky$|pusher-js|@module-federation|@bouture/shared/host)',
  'Use @bouture/shared/router and @bouture/shared/runtime, which the shell provides.',
);

/**
 * What the files may not import; their tests may also use the platform's test harness.
 * @param {string} files
 * @param {object[]} patterns
 * @returns {Config[]}
 */
export function boundary(files, patterns) {
  /** @type {(list: object[]) => Config['rules']} */
  const rules = (list) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns: list }] });
  return [
    { files: [files], rules: rules([...patterns, noPlatform]) },
    { files: TESTS.map((tests) => [files, tests]), rules: rules(patterns) },
  ];
}

/**
 * @param {string} root The folder of the configuration file.
 * @param {object} code Patterns of files.
 * @param {string[]} code.typed What the type checker covers.
 * @param {string[]} code.react
 * @param {string} code.browser The folders whose code runs in a browser.
 * @param {string[]} code.hosted What reaches the network and the storage through its host alone.
 * @returns {Config[]}
 */
export function rulesFor(root, { typed, react, browser, hosted }) {
  const project = fileURLToPath(new URL('tsconfig.json', import.meta.url));
  return defineConfig(
    globalIgnores(['**/dist/', '**/.cache/', '**/.data/', '**/test-results/', '**/coverage/']),
    js.configs.recommended,
    tseslint.configs.recommended,
    {
      plugins: { 'import-x': importX },
      settings: {
        'import-x/extensions': ['.ts', '.tsx'],
        'import-x/resolver-next': [createTypeScriptImportResolver({ project })],
      },
      languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
      rules: {
        'import-x/no-cycle': ['error', { ignoreExternal: true }],
        'import-x/no-relative-packages': 'error',
        eqeqeq: 'error',
      },
    },
    {
      files: typed,
      ignores: TESTS,
      extends: [tseslint.configs.strictTypeChecked],
      languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
      rules: {
        '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
        // It is by far the slowest rule, and editors show the same.
        '@typescript-eslint/no-deprecated': 'off',
        '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
        '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      },
    },
    {
      files: react,
      plugins: { 'react-hooks': { rules: reactHooks.rules } },
      rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
    },
    {
      files: [`${browser}/**/*.{ts,tsx,css}`],
      ignores: TESTS,
      plugins: { browsers: /** @type {object} */ (supportedBrowsers) },
      rules: { 'browsers/supported': ['error', FINISHING_TOUCHES] },
    },
    {
      files: [`${browser}/**/*.css`],
      processor: 'browsers/css',
      rules: { '@typescript-eslint/no-unused-expressions': 'off', 'no-undef': 'off' },
    },
    {
      files: hosted,
      ignores: TESTS,
      rules: {
        'no-restricted-globals': ['error', 'localStorage', 'sessionStorage', 'fetch'],
        'no-restricted-properties': ['error', { property: 'localStorage' }, { property: 'sessionStorage' }],
      },
    },
  );
}

/**
 * The whole configuration of a remote that has a repository of its own.
 * @param {string} root
 * @returns {Config[]}
 */
export function remoteRules(root) {
  const sources = ['src/**/*.{ts,tsx}'];
  return [
    ...rulesFor(root, {
      typed: [...sources, 'remote.config.ts'],
      react: sources,
      browser: 'src',
      hosted: ['src/**'],
    }),
    ...boundary('src/**', [noApps, noServer, noZod, noHost]),
  ];
}
