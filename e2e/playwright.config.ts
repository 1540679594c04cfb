import { defineConfig } from '@playwright/test';
import { findChromium } from '@bouture/platform/testing/server';

export default defineConfig({
  testDir: '.',
  testIgnore: ['installing/**', 'soak/**'],
  outputDir: '../test-results',
  globalSetup: './support/global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium() },
    viewport: { width: 1280, height: 800 },
    locale: 'fr-FR',
    timezoneId: 'Europe/Paris',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
