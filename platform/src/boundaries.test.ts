import { execFileSync } from 'node:child_process';
import { CHECKOUT } from './testing/server';

const FORBIDDEN = [
  ['mf-chat/src/requests.ts', '@bouture/mf-account'],
  ['mf-chat/src/requests.ts', '../../mf-account/src/requests'],
  ['mf-chat/src/requests.ts', '../../shell/src/footer'],
  ['mf-chat/src/requests.ts', 'react-router-dom'],
  ['mf-chat/src/requests.ts', 'jotai/utils'],
  ['mf-chat/src/requests.ts', '@bouture/shared/host'],
  ['mf-chat/src/requests.ts', 'zod'],
  ['shell/src/footer.tsx', '@bouture/mf-chat'],
  ['shared/src/data/cache.ts', '@bouture/shell'],
  ['shared/src/data/cache.ts', '../runtime'],
  ['api/src/app.ts', '@bouture/shared/ui'],
  ['api/src/app.ts', './server'],
];
const ALLOWED = [
  ['mf-chat/src/requests.ts', '@bouture/shared/runtime'],
  ['api/src/app.ts', '@bouture/shared/contract'],
];

// In a process of its own, because ESLint loads its configuration in ways that Jest's sandbox does not allow.
const LINT = `
  import { ESLint } from 'eslint';
  import tseslint from 'typescript-eslint';
  const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });
  const refused = [];
  for (const [filePath, module] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText('export { thing } from "' + module + '";', { filePath });
    if (messages.some(({ ruleId }) => /import/.test(ruleId))) refused.push([filePath, module]);
  }
  console.log(JSON.stringify(refused));
`;

test('lint refuses an import across a boundary, or in a circle, and no other', () => {
  const args = ['--input-type=module', '--eval', LINT, JSON.stringify([...FORBIDDEN, ...ALLOWED])];
  expect(JSON.parse(execFileSync(process.execPath, args, { cwd: CHECKOUT, encoding: 'utf8' }))).toEqual(
    FORBIDDEN,
  );
});
