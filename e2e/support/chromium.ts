import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Undefined leaves Playwright to use the browser that `npx playwright install chromium` gave it. */
function findChromium() {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  // The shell has no browser window to draw for each test, so it comes first.
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env['CHROMIUM'] ?? onPath.find(existsSync);
}

export const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
};
