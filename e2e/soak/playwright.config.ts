import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

export default defineConfig({
  ...base,
  testIgnore: [],
  outputDir: '../../test-results',
  globalSetup: '../support/global-setup.ts',
  // Each soak loads the machine by itself.
  workers: 1,
});
