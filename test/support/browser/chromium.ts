import { onPath } from './on-path';

export const LAUNCH_OPTIONS = {
  // The shell has no browser window to draw for each test, so it comes first. With none, Playwright uses the browser
  // that `npx playwright install chromium` gave it.
  executablePath: process.env['CHROMIUM'] ?? onPath('chromium-headless-shell', 'chromium', 'chromium-browser'),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
};
