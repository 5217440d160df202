import { readFile } from 'node:fs/promises';
import type { Page, Route } from '@playwright/test';
import { STUDY } from '../../packages/drills/test/opening-study';
import { expectAccessible, expectAccessibleAtBothSizes, overflow, PHONE } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { gameOn } from '../support/own-games';

const MARKUP = '<img src=x onerror=alert(1)>';

// Having nothing left to ask is a refusal.
test.use({ expectedFailures: /status of 409/ });

const announced = (page: Page) => page.locator('app-sitting-stage > [role=status]');

/** The middle of a square, once the board takes moves. */
async function middleOf(page: Page, square: string, asBlack = false) {
  await expect(page.locator('app-board .layers.movable')).toBeVisible();
  const { x, y, width } = (await page.locator('app-board:has(.movable) cg-board').boundingBox())!;
  const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
  const [column, row] = asBlack ? [7 - file, rank] : [file, 7 - rank];
  return [x + ((column + 0.5) * width) / 8, y + ((row + 0.5) * width) / 8] as const;
}

async function type(page: Page, move: string) {
  const field = page.getByRole('textbox', { name: 'Your move' });
  await expect(field).toBeFocused();
  await expect(field).toBeEditable();
  await page.keyboard.type(move);
  await page.keyboard.press('Enter');
}

test('a study is uploaded, played by drag and typing, replaced and removed', async ({ page, player }) => {
  await player.signUp();
  await page.goto('/openings');
  await page.getByRole('radio', { name: 'Your own' }).check();
  const buffer = Buffer.from(STUDY.replace('Attacks the pawn.', `Attacks the pawn. ${MARKUP}`));
  await page.getByLabel('Choose a file').setInputFiles({ name: 'study.pgn', mimeType: '', buffer });
  await page.getByRole('button', { name: 'Add repertoire' }).click();
  await expect(page.getByText('has 8 moves to know as White, from 2 chapters')).toBeVisible();
  await page.getByRole('link', { name: 'Practise it' }).click();

  await expect(announced(page)).toContainText('A line of Italian. New. Your move as White. Play e4. The pawn takes');
  await expect(page.locator('app-lesson-card')).toContainText('Open games first.');
  await page.mouse.move(...(await middleOf(page, 'e2')));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, 'e4')), { steps: 4 });
  await page.mouse.up();

  await expect(announced(page)).toContainText('e4 was right. Then e5.');
  await type(page, 'd4');
  await expect(page.locator('app-lesson-card')).toContainText(
    `Not d4 this time. Play Nf3. Attacks the pawn. ${MARKUP}`,
  );
  await expectAccessible(page, 'a new move');
  await type(page, 'Nf3');
  await expect(announced(page)).toContainText('Then knight c6.');
  await type(page, 'f1b5');
  await expect(announced(page)).toContainText('bishop b5 was right. Then a6.');
  await page.getByRole('button', { name: 'Play it for me' }).click();

  await expect(announced(page)).toContainText('Now from memory.');
  await type(page, 'd4');
  await expect(page.locator('app-miss-review')).toHaveText('d4 is a sound move, but you prepared e4.');
  await page.getByRole('button', { name: 'Next question' }).click();
  await expect(announced(page)).toContainText('Then e5.');
  await type(page, 'Qh5');
  await expect(announced(page)).toContainText('The move is knight f3. queen h5 is a known mistake. Too early');
  await expect(page.locator('app-move-comments')).toContainText(`Attacks the pawn. ${MARKUP}`);
  await expectAccessibleAtBothSizes(page, 'a miss');
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect(page.getByRole('link', { name: 'Manage Club repertoire' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Play Nf3 on the board to go on.')).toBeVisible();
  await page.getByRole('button', { name: 'Next question' }).click();

  await expect(announced(page)).toContainText('Then knight c6.');
  await type(page, 'Ng5');
  await expect(page.locator('app-miss-review')).toContainText('Hanging piece');
  await expect(page.locator('app-refutation-arrows g').first()).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'a refuted move');
  await page.getByRole('button', { name: 'Take back Ng5' }).click();
  await expect(page.getByText('Play Bc4 on the board to go on.')).toBeVisible();

  await page.getByRole('link', { name: 'Leave' }).click();
  await page.getByRole('link', { name: 'Manage Club repertoire' }).click();
  await page.getByLabel('Or paste PGN').fill('1. e4 e5 (1... c5 2. c3) (1... Ke7) 2. Nf3');
  await page.getByRole('button', { name: 'Replace the lines' }).click();
  await expect(page.getByRole('alert')).toContainText('leave out 6 of the 8 moves');
  await expectAccessibleAtBothSizes(page, 'a replacement that loses most moves');
  await page.getByRole('button', { name: 'Replace anyway' }).click();
  await expect(page.getByText('Your progress in 2 of them is kept.')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Line 1' }).first()).toContainText('Ke7');
  await page.getByLabel('Name', { exact: true }).fill(MARKUP);
  await page.getByRole('button', { name: 'Rename' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expectAccessibleAtBothSizes(page, 'a repertoire');

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download PGN' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('2. c3');
  await page.getByRole('button', { name: 'Remove…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('heading', { name: 'Choose what to study' })).toBeVisible();
});

test('a report names what is not asked, reads a file again, and adds the other colour', async ({ page, player }) => {
  await player.signUp();
  await page.goto('/openings');
  await page.getByRole('radio', { name: 'Your own' }).check();
  const chapter = (side: string, moves: string) => `[Event "\xd2\xe0\xeb\xfc"] [Orientation "${side}"] ${moves} *\n`;
  const pgn = chapter('white', '1. e4 (1. g4? d5 2. f3) c5 {Equal.}') + chapter('black', '1. d4 Nf6');
  await expect(page.getByLabel('Choose a file')).not.toHaveAttribute('accept');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.pgn', mimeType: '', buffer: Buffer.from(pgn, 'latin1') });
  await page.getByRole('radio', { name: 'White' }).check();
  await page.getByRole('button', { name: 'Add repertoire' }).click();
  await expect(page.getByRole('list', { name: 'Moves marked as bad' })).toContainText(/1\. g4\?.*1 later move/);

  await page.getByLabel('Read again as').selectOption('windows-1251');
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(page.getByText('Таль has 1 move to know as White')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'a report');
  await page.getByRole('button', { name: 'Add the chapters for Black' }).click();
  await expect(page.getByText('Таль has 1 move to know as Black')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Manage Таль' })).toHaveCount(2);

  await page.goto('/openings/review');
  await type(page, 'e4');
  await expect(page.locator('app-move-comments')).toContainText('After e4 c5 Equal.');
});

test.describe(() => {
  test.use({ lateRoutes: true });

  test('a player who leaves while a set is being added stays where they went', async ({ page, player }) => {
    await player.signUp();
    await page.goto('/openings');
    const study = page.getByRole('button', { name: 'Study The Caro-Kann and the Slav' });
    await expect(study).toBeVisible();
    const held = new Promise<Route>((hold) => page.route('**/openings/repertoires', hold, { times: 1 }));
    await study.click();
    const adding = await held;
    await page.getByRole('link', { name: 'Rankings' }).click();
    await expect(page.getByRole('heading', { name: 'Rankings' })).toBeVisible();

    await adding.continue();
    await (await adding.request().response())!.finished();
    await page.goBack();
    await expect(page.getByRole('link', { name: 'Manage The Caro-Kann and the Slav' })).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  async function tap(page: Page, from: string, to: string) {
    for (const square of [from, to]) await page.touchscreen.tap(...(await middleOf(page, square, true)));
  }

  test('a named line is found and played as Black, a miss comes back, and a game’s move gets an answer', async ({
    page,
    player,
  }) => {
    await player.signUp();
    await page.goto('/openings');
    await expect(page.getByRole('button', { name: 'Study The Caro-Kann and the Slav' })).toBeVisible();
    await expectAccessible(page, 'starter sets');
    await page.getByRole('radio', { name: 'Named lines' }).check();
    await page.getByLabel('Name, ECO code or moves').fill('french defence');
    await page.getByLabel('with its most played variations').uncheck();
    const asBlack = page.getByRole('button', { name: /^Study French Defense, 1\.\se4 e6 2\.\sd4 d5, As Black/ });
    await expect(asBlack).toBeVisible();
    await expectAccessible(page, 'named lines');
    await asBlack.click();

    await expect(announced(page)).toContainText('It begins e4. New. Your move as Black.');
    await expectAccessible(page, 'a question');
    expect((await overflow(page)).y).toBeLessThanOrEqual(0);
    await tap(page, 'e7', 'e6');
    await expect(announced(page)).toContainText('e6 was right. Then d4.');
    await tap(page, 'd7', 'd5');
    await expect(announced(page)).toContainText('Now from memory');
    await tap(page, 'e7', 'e6');
    await expect(announced(page)).toContainText('Then d4. Now from memory');
    await page.getByRole('button', { name: 'Show me' }).click();
    await expect(page.getByText('Play d5 on the board to go on.')).toBeVisible();
    await tap(page, 'd7', 'd5');

    await expect(announced(page)).toContainText('Repeat: missed last time. Your move');
    await tap(page, 'd7', 'd5');
    await expect(page.getByText(/You are up to date\. Your next review is in \d days?/)).toBeVisible();
    await expectAccessible(page, 'nothing due');
    await page.getByRole('link', { name: 'Practise ahead' }).click();
    await expect(announced(page)).toContainText('Repeat: ahead of time');

    await player.call('POST', '/games/uploads?player=Ben', Buffer.from(gameOn(1, '1. e4 e6 2. d3 Ba3 1-0')));
    await page.goto('/openings');
    await expect(page.getByText('White played 2. d3, and your repertoire has no answer.')).toBeVisible();
    await page.getByRole('button', { name: /^Add an answer/ }).click();
    await page.getByRole('button', { name: /^Ba3/ }).click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('Ba3 is refuted.');
    await expectAccessible(page, 'a refuted answer');
    await page.getByRole('button', { name: 'Take back' }).click();
    await tap(page, 'd7', 'd5');
    await page.getByRole('button', { name: 'Add d5' }).click();
    await page.getByRole('link', { name: 'Learn it now' }).click();
    await expect(announced(page)).toContainText('It begins e4, e6, d3. New. Your move as Black. Play d5.');
  });
});
