import { serverZones } from '@bouture/api/layers';
import { boundary, forbid, noApps, noHost, noServer, noZod, rulesFor, TESTS } from '@bouture/platform/eslint';
import { defineConfig } from 'eslint/config';

const noRelativeSingleton = forbid(
  '^(\\.\\./)+(runtime|router|host)(/|$)',
  'A relative import would bundle a second copy into each remote: use @bouture/shared/runtime or /router.',
);

export default defineConfig(
  rulesFor(import.meta.dirname, {
    typed: [
      '*/src/**/*.{ts,tsx}',
      'api/**/*.ts',
      'platform/{frame,template}/src/**/*.{ts,tsx}',
      'mf-*/remote.config.ts',
    ],
    react: ['{shell,shared,mf-*}/**/*.{ts,tsx}', 'platform/**/*.tsx'],
    browser: '{shell,shared,mf-*,platform/frame}/src',
    hosted: ['mf-*/src/**', 'shared/src/{ui,data}/**'],
  }),
  boundary('mf-*/**', [noApps, noServer, noZod, noHost]),
  boundary('shell/**', [noApps, noServer, noZod]),
  boundary('platform/frame/**', [noApps, noServer, noZod]),
  boundary('shared/**', [noApps, noServer]),
  boundary('shared/src/{ui,data}/**', [noApps, noServer, noZod, noHost, noRelativeSingleton]),
  boundary('api/**', [noApps, forbid('^@bouture/shared(?!/contract)', 'The API uses the contract alone.')]),
  {
    files: ['api/src/**/*.ts'],
    ignores: [...TESTS, 'api/src/testing/**', '**/permissions.table.ts'],
    rules: { 'import-x/no-restricted-paths': ['error', { zones: serverZones }] },
  },
);
