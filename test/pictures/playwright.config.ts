import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config';

export default defineConfig({
  workers: 1,
  // Two pictures ask questions until one suits.
  timeout: 240_000,
  expect: browserTests.expect,
  reporter: 'list',
  outputDir: '../../test-results/pictures',
  use: {
    ...browserTests.use,
    viewport: { width: 1100, height: 760 },
    colorScheme: 'light',
    reducedMotion: 'reduce',
    locale: 'en-GB',
    timezoneId: 'UTC',
  },
});
