import { test as base, expect } from '@playwright/test';
import { Drill } from './drill';
import { Player } from './player';
import { FIRST_START_TIMEOUT, Server, START_TIMEOUT } from './server';

interface Fixtures {
  /** Chromium logs every failed request as an error. A test that provokes some names them here. */
  expectedFailures: RegExp | null;
  cleanConsole: void;
  /** For tests that add a route to a page that is already open. */
  lateRoutes: boolean;
  drill: Drill;
  player: Player;
}

/** A fixture that runs a server with no players yet, or the demo. */
export function newServer(command: 'serve' | 'demo', { firstStart = false } = {}) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  const run = async ({}, use: (server: Server) => Promise<void>) => {
    const server = new Server(command);
    try {
      await (firstStart ? server.start(FIRST_START_TIMEOUT) : server.startWithGames());
      await use(server);
    } finally {
      await server.dispose();
    }
  };
  return [
    run,
    { scope: 'worker', timeout: firstStart || command === 'demo' ? FIRST_START_TIMEOUT : START_TIMEOUT },
  ] as const;
}

export const test = base.extend<Fixtures, { server: Server; demo: Server }>({
  server: newServer('serve'),
  demo: newServer('demo'),
  baseURL: ({ server }, use) => use(server.url),
  drill: ({ page }, use) => use(new Drill(page)),
  player: ({ page }, use) => use(new Player(page.request)),

  lateRoutes: [false, { option: true }],
  // A busy page learns late that its requests are intercepted, and its next one gets past the first route that is
  // added. A route that matches nothing keeps interception on from the start, at the price of the HTTP cache.
  context: async ({ context, lateRoutes }, use) => {
    if (lateRoutes) await context.route('/never', (route) => route.fallback());
    await use(context);
  },

  expectedFailures: [null, { option: true }],
  // Violations of the content security policy are console errors too.
  cleanConsole: [
    async ({ page, expectedFailures }, use) => {
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error' && !expectedFailures?.test(message.text())) errors.push(message.text());
      });
      await use();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
