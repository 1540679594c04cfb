// The Jest configuration of the checkout, and of each remote that has a repository of its own.
import { fileURLToPath } from 'node:url';

/** @param {string} file */
const harness = (file) => fileURLToPath(new URL(`../src/testing/jest/${file}`, import.meta.url));

/** What `@bouture/shared/assets` declares. */
const ASSETS = 'svg|png|jpe?g|webp|avif|gif|ico|woff2?|ttf|otf|mp3|mp4|webm|pdf|css';

const everywhere = {
  roots: ['<rootDir>'],
  modulePathIgnorePatterns: ['/dist/', '/\\.cache/', '/\\.data/', '<rootDir>/platform/template/'],
  // These need the services that `npm run test:stack` starts.
  testPathIgnorePatterns: [
    '/node_modules/',
    ...(process.env.TEST_DATABASE_URL ? [] : ['\\.stack\\.test\\.']),
  ],
  // The SDK is installed as sources.
  transformIgnorePatterns: ['/node_modules/(?!@bouture/)'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          transform: { react: { runtime: 'automatic' } },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
};

/**
 * A test's extension picks its world: `.test.ts` runs in Node, `.test.tsx` in jsdom against a real API.
 * `npm run jest` passes --liftoff-only, since no file's PGlite lives long enough to repay being optimised,
 * and a larger semi-space, since most of what a test allocates dies young.
 */
export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  // A worker never frees a file's modules, and each PGlite makes it collect its whole heap several times.
  workerIdleMemoryLimit: '450MB',
  projects: [
    {
      ...everywhere,
      displayName: 'node',
      testMatch: ['**/*.test.ts'],
      testEnvironment: harness('node-environment.ts'),
    },
    {
      ...everywhere,
      displayName: 'browser',
      testMatch: ['**/*.test.tsx'],
      testEnvironment: harness('environment.ts'),
      globalSetup: harness('start-api.ts'),
      globalTeardown: harness('stop-api.ts'),
      setupFilesAfterEnv: [harness('setup.ts')],
      moduleNameMapper: { [`\\.(${ASSETS}|${ASSETS.toUpperCase()})$`]: harness('asset.ts') },
    },
  ],
};
