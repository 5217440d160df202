// Takes the manual's pictures from the demo site. `npm run pictures -- -g NAME` takes one.
import { fileURLToPath } from 'node:url';
import { IDEAS } from '@chessdrills/drills';
import type { Locator, Page } from '@playwright/test';
import { rightCounts } from '../support/browser/drill';
import { test as base, expect } from '../support/browser/fixtures';
import { Player } from '../support/browser/player';

const MARGIN = 10;

type Session = Awaited<ReturnType<Page['request']['storageState']>>;

const test = base.extend<object, { session: Session }>({
  baseURL: ({ demo }, use) => use(demo.url),
  // The demo's first player has games, sets and months of history. Their link works once, so its session is shared.
  session: [
    async ({ demo, playwright }, use) => {
      const request = await playwright.request.newContext({ baseURL: demo.url, storageState: undefined });
      const [link] = await demo.links('/sign-in/link');
      await new Player(request).call('POST', '/sessions/link', { token: link.split('#')[1] });
      await use(await request.storageState());
      await request.dispose();
    },
    { scope: 'worker' },
  ],
  storageState: ({ session }, use) => use(session),
});

/** Saves the part of the page that holds all of `parts`, under the test's title. */
async function take(page: Page, ...parts: Locator[]) {
  for (const part of parts) await expect(part).toBeVisible();
  await page.waitForLoadState('networkidle');
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    (document.activeElement as HTMLElement).blur();
    scrollTo(0, 0);
  });
  const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox())!));
  const x = Math.min(...boxes.map((box) => box.x)) - MARGIN;
  const y = Math.min(...boxes.map((box) => box.y)) - MARGIN;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + MARGIN - y;
  const path = fileURLToPath(new URL(`../../docs/images/${test.info().title}.png`, import.meta.url));
  await page.screenshot({ path, fullPage: true, clip: { x, y, width, height }, animations: 'disabled' });
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const title = (page: Page) => page.getByRole('heading', { level: 1 });
const stage = (page: Page) => page.locator('app-sitting-stage');

test('today', async ({ page }) => {
  await page.goto('/home');
  await take(page, page.locator('app-today-card'), page.locator('app-drill-links'));
});

test('progress', async ({ page }) => {
  await page.goto('/progress');
  await take(page, page.locator('app-what-to-train'), page.locator('app-ratings .card'));
});

test('my-games', async ({ page }) => {
  await page.goto('/games');
  await take(page, title(page), page.getByRole('region', { name: 'What you overlook' }));
});

test('drill', async ({ page, player, drill }) => {
  await page.setViewportSize({ width: 1200, height: 820 });
  await player.call('PATCH', '/preferences', { lessonsSeen: IDEAS });
  await page.goto('/drill/position?fen=r1bqk2r/ppp2ppp/2np1n2/1Bb1p1B1/3PP3/2P2N2/PP3PPP/RN1QK2R w KQkq - 0 7');
  while (!(await drill.question()).squares.includes('d4')) {
    await drill.answer();
    await button(page, 'Again').click();
  }
  // The player counts the pinned knight on d4.
  const counts = rightCounts(await drill.question());
  const digits = counts.flatMap(({ square, white, black }) => [white, black + Number(square === 'd4')]);
  await page.keyboard.type(`${digits.join('')}\n`, { delay: 1500 });
  await expect(page.getByRole('heading', { name: 'Off by 1' })).toBeVisible();
  await take(page, stage(page));
});

test('tactics', async ({ page, drill }) => {
  const verdict = stage(page).getByRole('status');
  do {
    await page.goto('/drill/safe?level=3&seen');
    await button(page, /^Safe/).click({ delay: 2000 });
    await expect(verdict).toContainText(/^(Right|Wrong)/);
  } while (!/^Wrong.*(Fork|Skewer|Discovered)/.test((await verdict.textContent())!));
  await expect(drill.next).toBeEnabled();
  // The line plays itself out, and then returns to the position with the arrows.
  await expect(button(page, 'Pause')).toBeHidden();
  await expect(page.locator('app-refutation-arrows g').first()).toBeAttached();
  await take(page, stage(page));
});

test('openings', async ({ page, player }) => {
  const { id } = await player.call('POST', '/openings/repertoires', { starter: 'najdorf' });
  await page.goto(`/openings/review?repertoire=${id}`);
  for (const move of ['c5', 'd6', 'cxd4', 'Nf6', 'a6']) {
    await expect(page.locator('app-lesson-card')).toContainText(`Play ${move}`);
    if (move !== 'a6') await button(page, 'Play it for me').click();
  }
  await take(page, stage(page));
});

test('board', async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 900 });
  await page.goto('/board');
  for (const move of ['e4', 'e5', 'Nf3', 'Nf6', 'Nxe5', 'Nxe4', 'Qe2', 'Nf6']) {
    await page.locator('app-move-field input').fill(move);
    await page.keyboard.press('Enter');
  }
  await button(page, 'Engine').click();
  await expect(page.getByRole('region', { name: 'Engine' })).toContainText('blunder');
  await take(page, page.locator('cg-board'), page.locator('app-game-panel'));
});

test('set-results', async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 900 });
  await page.goto('/sets');
  await page.getByRole('link', { name: 'Loose pieces' }).click();
  await page.getByRole('grid').getByRole('button', { name: /wrong/i }).first().click();
  await take(page, page.getByRole('region', { name: 'Results' }));
});

test.describe('as an operator', () => {
  test.use({ storageState: { cookies: [], origins: [] } });
  test.beforeEach(({ page, demo }) => demo.signInOperator(page.request));

  test('replay', async ({ page }) => {
    await page.setViewportSize({ width: 1400, height: 900 });
    await page.goto('/console/replay');
    await button(page, 'Double it').click();
    await expect(page.getByRole('table', { name: 'The what-if beside the real table' })).toContainText(/Up \d/);
    await take(page, page.locator('app-time-slider'), page.getByRole('region', { name: 'Result' }));
  });

  test('study', async ({ page }) => {
    await page.goto('/console/replay/studies/hardest');
    await take(page, page.getByRole('heading', { level: 2 }), page.getByRole('region', { name: 'For everyone' }));
  });

  test('console', async ({ page }) => {
    await page.goto('/console');
    await take(page, title(page), page.locator('app-chart-card').nth(1));
  });
});
