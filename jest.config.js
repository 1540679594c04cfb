import preset from '@bouture/platform/jest';

/** With SKIP_SLOW, as in plain `.ci/run`, these are left out. Most start many processes or builds. */
const SLOW = [
  'api/src/(database/embedded|disk-full|server|services/mail/operator)',
  'platform/src/build/(browsers|build|first-paint)',
  'platform/src/calls/target-api',
  'platform/src/cli/(data-commands|dev|metrics|release-commands|saved-releases|standalone)',
  'platform/src/health/(judge|watch-releases)',
  'platform/src/releases/(check|history|previews|source-maps)',
  'platform/src/sdk/create',
];

const skipped = process.env.SKIP_SLOW ? SLOW.map((files) => `<rootDir>/${files}\\.test\\.ts$`) : [];

export default {
  ...preset,
  projects: preset.projects.map((project) => ({
    ...project,
    testPathIgnorePatterns: [...project.testPathIgnorePatterns, ...skipped],
  })),
};
