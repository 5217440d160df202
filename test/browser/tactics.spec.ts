import { readMove } from '@chessdrills/chess';
import { replyPosition } from '@chessdrills/drills';
import type { Page } from '@playwright/test';
import { expectAccessible, overflow, PHONE } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import type { Player } from '../support/browser/player';
import { dragByMouse, dragByTouch, pointOf } from '../support/browser/pointer';
import { download, PracticeApp } from '../support/browser/practice';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const announced = (page: Page) => page.locator('app-sitting-stage, app-tactic-lesson-page').getByRole('status');
const board = (page: Page) => page.getByRole('img', { name: 'Chessboard' });

/** Calls positions safe until one is not, which leaves a question with a known answer waiting to be retried. */
async function missOne(player: Player, drill: 'safe' | 'threat') {
  for (;;) {
    const question = await player.call('POST', '/questions', { drill });
    const { error, accepted, reason } = await player.call('POST', `/questions/${question.id}/answer`, { safe: true });
    if (!error) continue;
    const { uci } = readMove(replyPosition(question), accepted[0]) as { uci: string };
    const side = question.fen.includes(' w ') ? 'white' : 'black';
    return { ...question, reply: accepted[0], uci, side, reason };
  }
}

async function promoteIfAsked(page: Page, uci: string) {
  if (uci[4]) await page.keyboard.press(uci[4]);
}

test.use({ reducedMotion: 'reduce' });

test('by keyboard, a lesson leads to a sitting, whose question outlasts a reload', async ({ page, player, drill }) => {
  await player.signUp();
  await page.goto('/drill/safe');
  await expect(page.getByRole('heading', { name: 'Safe or not?' })).toBeVisible();
  await expectAccessible(page, 'the levels');
  await page.getByRole('link', { name: /^Level 1/ }).press('Enter');

  await expect(announced(page)).toContainText('You are thinking of Ng5, knight from f3 to g5. Is it safe?');
  await page.keyboard.press('n');
  await expect(page.getByRole('textbox', { name: 'Black’s reply' })).toBeFocused();
  await expect(board(page)).toHaveAccessibleName(/White: .*knight g5.*Black/);
  await expectAccessible(page, 'a lesson');
  await page.keyboard.type('Bxg5\n');
  await expect(announced(page)).toContainText(/^Right.*Hanging piece/);
  await drill.enter('Next position');
  await expect(announced(page)).toContainText('Is it safe?');
  await page.keyboard.press('s');
  await expect(announced(page)).toContainText('Right. It is safe');
  await drill.enter('Next position');
  await expect(announced(page)).toContainText('Is it safe?');
  await page.keyboard.press('s');
  await expect(announced(page)).toContainText('Wrong. It is not safe');
  await drill.enter('Start the drill');

  await expect(announced(page)).toContainText('Question 1 of 10');
  await expect(page).toHaveURL('/drill/safe?level=1');
  const before = await board(page).getAttribute('aria-label');
  await page.keyboard.press('n');
  await expect(board(page)).not.toHaveAttribute('aria-label', before!);
  await page.reload();
  await expect(announced(page)).toContainText('punishes it?');
  await page.keyboard.press('Escape');
  await expect(board(page)).toHaveAttribute('aria-label', before!);
  expect(drill.asked).toBe(1);
  await page.keyboard.press('?');
  await expect(announced(page)).toContainText(/^Missed. It is/);

  await page.goBack();
  await expect(page.getByRole('link', { name: /^Level 1/ })).toContainText('1 of 10 answered');
});

test('a threat is typed, a reply is dragged, and progress tells of both', async ({ page, player }) => {
  await player.signUp();
  const [threat, unsafe] = [await missOne(player, 'threat'), await missOne(player, 'safe')];

  await page.goto('/drill/threat?focus=misses');
  await expect(announced(page)).toContainText(`played ${threat.lastMove}`);
  await page.keyboard.type('Ka9\n');
  await expect(page.getByRole('textbox')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.type(`${threat.reply}\n`);
  await expect(announced(page)).toContainText(/^Right/);
  await expect(announced(page)).toContainText(threat.reason);
  await expectAccessible(page, 'a threat explained');
  const link = await page.getByRole('link', { name: 'Explore on the board' }).getAttribute('href');
  expect(Object.fromEntries(new URL(link!, page.url()).searchParams)).toEqual({ fen: threat.fen, side: threat.side });

  await page.goto('/progress');
  await expect(page.getByRole('table', { name: 'Misses by motif' })).toContainText('100%');
  await expect(page.getByText(`the threat is ${threat.reply}, as you found`)).toBeVisible();
  await page.getByRole('link', { name: 'Retry “Safe or not?” (1)' }).click();
  await button(page, 'Not safe').click();
  await expect(page.getByRole('textbox')).toBeVisible();
  const [from, to] = [unsafe.uci.slice(0, 2), unsafe.uci.slice(2, 4)];
  await dragByMouse(page, await pointOf(page, from, unsafe.side), await pointOf(page, to, unsafe.side));
  await promoteIfAsked(page, unsafe.uci);
  await expect(announced(page)).toContainText(/^Right/);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('both drills are answered by touch, with nothing to scroll to', async ({ page, player }) => {
    await player.signUp();
    const [threat, unsafe] = [await missOne(player, 'threat'), await missOne(player, 'safe')];
    const tap = async (square: string) => {
      const { x, y } = await pointOf(page, square, unsafe.side);
      await page.touchscreen.tap(x, y);
    };

    await page.goto('/drill/safe?focus=misses');
    await button(page, 'Safe').tap();
    await expect(announced(page)).toContainText('Wrong. It is not safe');
    await expect(page.locator('app-refutation-arrows g').first()).toBeAttached();
    await expectAccessible(page, 'a refutation');
    await button(page, 'Next question').tap();
    await expect(announced(page)).toContainText('Is it safe?');
    await tap('e4');
    await expect(button(page, 'Take back')).toBeEnabled();
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    await tap(unsafe.uci.slice(0, 2));
    await tap(unsafe.uci.slice(2, 4));
    await promoteIfAsked(page, unsafe.uci);
    await expect(announced(page)).toContainText(/^Right/);

    await page.goto('/drill/threat?focus=misses');
    await expect(button(page, 'No threat')).toBeEnabled();
    await expect(page.getByRole('textbox')).not.toBeFocused();
    await expectAccessible(page, 'a question on a threat');
    const [from, to] = [threat.uci.slice(0, 2), threat.uci.slice(2, 4)];
    await dragByTouch(page, await pointOf(page, from, threat.side), await pointOf(page, to, threat.side));
    await promoteIfAsked(page, threat.uci);
    await expect(announced(page)).toContainText(/^Right/);
  });
});

test('from a file with the network off, both drills are played, explained and retried', async ({ page, context }) => {
  const app = new PracticeApp(page, await download(page, test.info().outputPath('app.html')));
  await context.setOffline(true);
  for (const drill of ['safe', 'threat']) {
    await app.open(`/drill/${drill}?level=all`);
    await expect(app.announced).toContainText('Question 1 of 10');
    await page.keyboard.press('?');
    await expect(app.announced).toContainText(/^Missed/);
    const right = (await page.locator('.part').first().innerText()).trim();

    await app.open(`/drill/${drill}?focus=misses`);
    await expect(app.announced).toContainText('Question 1 of 1.');
    if (/^(Safe|No threat)$/.test(right)) await app.button(right).click();
    else {
      if (drill === 'safe') await app.button('Not safe').click();
      await page.getByRole('textbox').fill(right);
      await page.keyboard.press('Enter');
    }
    await expect(app.announced).toContainText(/^Right/);
  }
});
