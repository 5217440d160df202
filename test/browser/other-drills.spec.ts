import { explainSquare, makeHangingQuestion } from '@chessdrills/drills';
import type { Page } from '@playwright/test';
import type { SquareName } from 'chessops';
import { expectAccessible, overflow } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

/** Black's knight on e5 hangs. White's on f3 does not. */
const LOOSE_KNIGHT = 'r1bqkbnr/pppp1ppp/8/4n3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 4';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const announced = (page: Page) => page.locator('app-sitting-stage').getByRole('status');
const board = (page: Page) => page.getByRole('img', { name: 'Chessboard' });

async function replyTo(page: Page, path: RegExp, act: () => Promise<unknown>) {
  const [response] = await Promise.all([page.waitForResponse(path), act()]);
  return response.json();
}

async function open(page: Page, path: string) {
  const question = await replyTo(page, /questions$/, () => page.goto(path));
  await expect(announced(page)).toContainText('Question 1');
  return question;
}

/** Left to right and then down, with White at the bottom. */
function countsAsRead({ fen, squares }: { fen: string; squares: SquareName[] }) {
  return squares
    .toSorted((a, b) => b[1].localeCompare(a[1]) || a.localeCompare(b))
    .map((square) => explainSquare(fen, square));
}

test.use({ reducedMotion: 'reduce' });

test.describe('by keyboard', () => {
  test('a whole board is typed without a pause, outlasts a reload, and its misses are mapped', async ({
    page,
    player,
    drill,
  }) => {
    await player.signUp({ preferences: { orientation: 'white' } });
    const question = await open(page, '/drill/board');
    const counts = countsAsRead(question);
    expect(counts).toHaveLength(62);
    await expectAccessible(page, 'a whole board');

    const missed = counts[20];
    const keys = counts.map(({ white, black }, i) => (i === 20 ? `${white + 2}${black}` : `${white}${black}`));
    const typed = keys.map((pair) => (pair === '00' ? ' ' : pair));
    await page.keyboard.type(typed.slice(0, 30).join(''));
    await page.reload();
    await expect(page.locator('app-board-entry')).toContainText('31 of 62');
    await page.keyboard.type(`${typed.slice(30).join('')}\n`);
    await expect(announced(page)).toContainText(/Off by 2.*You missed 1 of 62 squares/);
    await expect(announced(page)).toContainText(`${missed.square} is White ${missed.white}, Black ${missed.black}`);
    await expect(page.locator('app-count-grid [class*=heat]')).toHaveAttribute('data-square', missed.square);
    await expectAccessible(page, 'a heat map');

    await page.keyboard.press('n');
    await expect(page.getByText('You said')).toBeVisible();
    const link = await page.getByRole('link', { name: 'Explore on the board' }).getAttribute('href');
    expect(new URL(link!, page.url()).searchParams.get('fen')).toBe(question.fen);
    await drill.enter();
    await expect(announced(page)).toContainText('Question 2 of 3');
  });

  test('hanging pieces are typed or ticked, and the exchange is played out', async ({ page, player, drill }) => {
    await player.signUp();
    const { fen } = await open(page, '/drill/hanging');
    await page.keyboard.type(`${makeHangingQuestion(fen)!.hanging.join('') || 'n'}\n`);
    await expect(announced(page)).toContainText('Perfect');
    await drill.enter();
    await expect(announced(page)).toContainText('Question 2 of 10');

    await open(page, `/drill/hanging?fen=${LOOSE_KNIGHT}`);
    await page.getByRole('checkbox', { name: 'White knight on f3' }).press('Space');
    await expectAccessible(page, 'tick boxes');
    await page.keyboard.press('Enter');
    await expect(announced(page)).toContainText(/Off by 2.*Missed: Black knight on e5.*but safe: White knight on f3/);
    await expect(board(page)).toHaveAccessibleName(/White: .*knights b1, e5.*Black: .*knight g8/);
    await expectAccessible(page, 'an exchange');
  });

  test('a member guesses results for the points table', async ({ page, player, drill }) => {
    await player.signUp({ member: true });
    await page.goto('/drill/result');
    await page.getByText('10 moves', { exact: true }).click();
    await expectAccessible(page, 'the choices');
    const question = await replyTo(page, /questions$/, () => drill.enter('Start the clock'));
    await expect(announced(page)).toContainText(`to move, 10 moves from the end, after ${question.leadUp.join(', ')}`);
    await expect(page.getByRole('link', { name: 'Explore on the board' })).toHaveCount(0);
    await expectAccessible(page, 'a guess');
    const asked = (await board(page).getAttribute('aria-label'))!;
    await page.keyboard.press('ArrowLeft');
    await expect(board(page)).not.toHaveAccessibleName(asked);

    const { result, ending } = await replyTo(page, /answer$/, () => page.keyboard.type('w\n'));
    const points = result === 'white' ? 2 : 0;
    await expect(announced(page)).toContainText(`${points ? 'Right' : 'Wrong'}. ${points} points`);
    await expect(page.getByRole('group', { name: 'The ending' })).toContainText(ending.at(-1));
    await button(page, 'Pause').click();
    await expectAccessible(page, 'an ending');

    await page.goto('/rankings/normal');
    await page.getByRole('link', { name: '10 moves' }).click();
    await expect(page.getByRole('group', { name: 'Your standing' })).toContainText(`${points}.00 mean points`);
    await expect(page.getByText('29 more guesses to be listed')).toBeVisible();
    await expectAccessible(page, 'a points table');
  });
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  async function expectToFit(page: Page, state: string) {
    expect(await overflow(page), state).toEqual({ x: 0, y: 0 });
    await expectAccessible(page, state);
  }

  test('one quarter of the board is tapped in', async ({ page, player }) => {
    await player.signUp({ preferences: { orientation: 'white' } });
    const counts = countsAsRead(await open(page, '/drill/board'));
    expect(counts.length).toBeLessThanOrEqual(16);
    await expectToFit(page, 'a quarter');
    for (const { white, black } of counts) {
      if (white + black === 0) await button(page, 'Skip').tap();
      else {
        for (const [side, count] of Object.entries({ White: white, Black: black })) {
          if (count > 5) await button(page, `Higher counts for ${side}`).tap();
          await button(page, `${side} ${count}`).tap();
        }
      }
    }
    await button(page, 'Submit').tap();
    await expect(page.getByRole('heading', { name: 'Perfect' })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page, 'a quarter’s verdict');
  });

  test('a hanging piece is tapped', async ({ page, player }) => {
    await player.signUp();
    await open(page, `/drill/hanging?fen=${LOOSE_KNIGHT}`);
    await button(page, 'None').tap();
    await page.getByRole('checkbox', { name: 'Black knight on e5' }).tap();
    await expect(button(page, 'None')).toHaveAttribute('aria-pressed', 'false');
    await expectToFit(page, 'tick boxes');
    await button(page, 'Submit').tap();
    await expect(page.getByRole('heading', { name: 'Perfect' })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page, 'an exchange');
  });

  test('a result is guessed for practice, and the ending plays', async ({ page, player }) => {
    await player.signUp();
    await page.goto('/drill/result');
    await expect(page.getByText('This is practice')).toBeVisible();
    await button(page, 'Start').tap();
    await button(page, 'Draw').tap();
    await expectToFit(page, 'a guess');
    const { result, ending } = await replyTo(page, /answer$/, () => button(page, 'Submit').tap());
    await expect(announced(page)).toContainText(result === 'draw' ? 'Right. 1 point,' : 'Wrong. 0 points');
    // It moves on by itself, so a look may come too late for any one move.
    const current = page.locator('app-move-stepper [aria-current]');
    await expect.poll(async () => ending.lastIndexOf((await current.innerText()).trim())).toBeGreaterThan(0);
    await expectAccessible(page, 'an ending');
  });
});

test.describe('with nothing to ask', () => {
  test.use({ expectedFailures: /status of 4\d\d/ });

  test('each drill says why, and offers a way on', async ({ page, player }) => {
    await player.signUp();
    await page.goto('/libraries');
    const file = { name: 'Brief.pgn', mimeType: '', buffer: Buffer.from('1. d4 d5 *\n') };
    await page.getByLabel('Choose a file').setInputFiles(file);
    await expect(page.getByText('1 game accepted')).toBeVisible();
    const { libraries } = await player.call('GET', '/practice-libraries');
    const library = libraries.find(({ own }: { own: boolean }) => own).id;

    for (const [drill, purpose] of [
      ['board', 'the whole board'],
      ['hanging', 'hanging pieces'],
      ['result', 'guess the result'],
    ]) {
      await page.goto(`/drill/${drill}?library=${library}`);
      if (drill === 'result') await button(page, 'Start').click();
      await expect(page.getByRole('alert')).toContainText(purpose);
      await expect(page.getByRole('link', { name: 'Choose another library' })).toBeVisible();
    }
    await expectAccessible(page, 'nothing suitable');

    for (const path of ['/drill/misses', '/drill/hanging?focus=misses', '/drill/weak-spot']) {
      await page.goto(path);
      await expect(page.getByRole('link', { name: 'See your progress' })).toBeVisible();
    }
  });
});
