import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './test/support/browser/chromium';

const STOCK = 'stock-browsers.spec.ts';

export default defineConfig({
  testDir: 'test/browser',
  // Each worker runs a whole server.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // This only ends a test that hangs. A long one says `test.slow()`, which triples it.
  timeout: 60_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: LAUNCH_OPTIONS,
  },
  projects: [
    { name: 'chromium', testIgnore: STOCK },
    { name: 'firefox', testMatch: STOCK },
    { name: 'webkit', testMatch: STOCK, default: false },
  ],
});
