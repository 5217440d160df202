import { positionText } from '@chessdrills/content/board/position-text';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { rightCounts } from '../support/browser/drill';
import { expect, test } from '../support/browser/fixtures';

test('a visitor tries the drill on the front page', async ({ page, drill }) => {
  await page.goto('/');
  await drill.question();
  await page.keyboard.type('21111\n');
  await expect(page.getByRole('button', { name: 'Submit' })).toBeDisabled();
  await page.keyboard.type('4\n');
  await expect(page.getByRole('heading', { name: 'Off by 2' })).toBeVisible();
  await expect(page.getByText('b4: White 1, Black 2. You said 1 and 4.')).toBeVisible();
});

test('a lesson needs no account, and explains any square', async ({ page }) => {
  await page.goto('/lessons/pin');
  await expect(page.getByText('The knight on c6 is pinned by the bishop on b5.')).toBeVisible();
  await page.getByRole('radio', { name: 'Not pinned' }).check();
  await expect(page.getByText('e5: White 1, Black 1.')).toBeVisible();
  await page.getByRole('application').press('ArrowUp');
  await expect(page.getByText('The pawn on f7 covers e6.')).toBeVisible();
});

test('a visitor who signs up from a lesson practises that, and is not shown it again', async ({ page, drill }) => {
  await page.goto('/lessons/direct');
  await page.getByRole('button', { name: 'Next lesson' }).click();
  await expect(page).toHaveURL(/xray/);
  await page.getByRole('button', { name: 'Practise this' }).click();
  await page.getByLabel('Name').fill('lesson-reader');
  await page.getByLabel('Password').fill('a long enough password');
  await page.getByRole('button', { name: 'Create account' }).click();
  expect(await drill.question()).toMatchObject({ level: 2 });
  await expect(page).toHaveURL(/level\/2$/);
});

test('see ahead freezes the board and lists the moves, and the review shows what follows', async ({
  page,
  player,
  drill,
}) => {
  await player.signUp();
  await page.goto('/drills');
  await page.getByLabel('See ahead').selectOption('2 moves');
  await page.getByRole('link', { name: /Level 2/ }).click();
  const { fen, leadUpFen, leadUp } = await drill.question();
  const board = page.getByRole('img', { name: /^Chessboard/ });
  await expect(board).toHaveAccessibleName(`Chessboard. ${positionText(leadUpFen)}`);
  await expect(page.getByRole('list', { name: 'Count after' }).getByRole('listitem')).toContainText(leadUp);
  await expect(page.getByRole('status').filter({ hasText: 'Play these moves' })).toContainText(leadUp[1]);
  await expectAccessibleAtBothSizes(page, 'see ahead');
  await drill.answer();
  await expect(board).toHaveAccessibleName(`Chessboard. ${positionText(fen)}`);
});

test('a retry is as long as its misses, and Back returns to an explanation or a summary', async ({
  page,
  player,
  drill,
}) => {
  test.slow();
  await player.signUp();
  await page.goto('/drill/level/1');
  for (let answered = 0; answered < 10; answered++) {
    if (answered > 0) await drill.enter();
    await drill.answer(answered < 2 ? 1 : 0);
  }
  await page.getByRole('link', { name: 'Explore on the board' }).click();
  await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
  await page.goBack();
  await drill.enter('See summary');
  await page.getByRole('link', { name: 'Choose which games' }).click();
  await expect(page).toHaveURL(/libraries/);
  await page.goBack();
  await expect(page.getByText('8 of 10', { exact: true })).toBeVisible();
  expect(drill.asked).toBe(10);

  await page.goto('/drill/misses');
  const bar = page.getByRole('progressbar', { name: 'Sitting' });
  await expect(bar).toHaveAttribute('aria-valuetext', '0 of 2 answered, 0 perfect');
  await drill.answer(1);
  await expect(bar).toHaveAttribute('aria-valuetext', '1 of 3 answered, 0 perfect');
});

test('skipped lessons do not come back', async ({ page, player, drill }) => {
  await player.signUp({ preferences: { lessonsSeen: ['direct'] } });
  await page.goto('/drill/level/4');
  const saved = page.waitForResponse('**/preferences');
  await page.getByRole('button', { name: 'Skip lessons' }).click();
  await saved;
  await drill.question();
  await page.reload();
  expect(await drill.question()).toMatchObject({ level: 4 });
});

test('the explanation goes square by square, and then through the game', async ({ page, player, drill }) => {
  await player.signUp();
  await page.goto('/drill/level/3');
  const question = await drill.answer(1);
  const board = page.getByRole('img', { name: 'Chessboard' });
  const asked = (await board.getAttribute('aria-label'))!;
  await expect(page.getByRole('status')).toContainText(`${question.squares[0]}: missed`);

  for (const { pieces } of rightCounts(question)) {
    await expect(page.locator('app-reasons li')).toContainText(pieces.map(({ reason }) => reason));
    await expect(page.locator('app-arrows .arrow')).toHaveCount(pieces.filter(({ counts }) => counts).length);
    await expect(page.locator('app-arrows .cross')).toHaveCount(pieces.filter(({ counts }) => !counts).length);
    await page.keyboard.press('ArrowRight');
  }

  const { tags } = await player.call('GET', `/questions/${question.id}/game`);
  await expect(page.getByText(tags.White, { exact: true })).toBeVisible();
  await expect(board).toHaveAccessibleName(asked);
  await page.keyboard.press('ArrowLeft');
  await expect(board).not.toHaveAccessibleName(asked);
  await page.keyboard.press('Home');
  await expect(board).toHaveAccessibleName(/White: king e1; queen d1; rooks a1, h1;/);
  await page.keyboard.press('2');
  await expect(board).toHaveAccessibleName(asked);
});

test('preferences are kept, and change the drill', async ({ page, player, drill }) => {
  await player.signUp();
  await page.goto('/preferences');
  for (const [role, name] of [
    ['radio', 'Dark'],
    ['radio', 'Black'],
    ['switch', 'Hide the clock'],
    ['switch', 'Auto-advance'],
  ] as const) {
    await Promise.all([page.waitForResponse('**/api/v1/preferences'), page.getByRole(role, { name }).click()]);
  }
  await page.goto('/drill/level/1');
  await drill.type();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.locator('.cg-wrap')).toHaveClass(/orientation-black/);
  await expect(page.getByRole('timer')).not.toHaveText(/\d/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Question 2 of 10');
});

test('a ranked question opens only on a deliberate press, and survives a reload', async ({ page, player, drill }) => {
  await player.signUp({ member: true, preferences: { autoAdvance: true } });
  await page.goto('/drill/ranked');
  await page.getByRole('radio', { name: 'Blitz' }).check();
  await expect(page.getByRole('button', { name: 'Start the clock' })).toBeEnabled();
  expect(drill.asked).toBe(0);
  await page.keyboard.press('Enter');
  const question = await drill.question();
  expect(question.lists).toBe('blitz');

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your clock is running' })).toBeVisible();
  await drill.enter('Back to the question');
  expect(await drill.type()).toMatchObject({ id: question.id });

  await page.keyboard.down('Enter');
  await expect(drill.next).toBeEnabled();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(drill.next).toBeVisible();
  expect(drill.asked).toBe(2);
  expect(await player.call('GET', '/record')).toMatchObject({ openRanked: null, defaultLists: 'both' });
});

test('the default lists are saved, and ranked play starts from them', async ({ page, player }) => {
  await player.signUp({ member: true });
  await page.goto('/record');
  await page.getByRole('radio', { name: 'Normal' }).check();
  await expect.poll(() => player.call('GET', '/record')).toMatchObject({ defaultLists: 'normal' });
  await page.goto('/drill/ranked');
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();
});

test.describe('refusals', () => {
  test.use({ expectedFailures: /status of (403|409)/ });

  test('someone who is not a member is told why they cannot play ranked', async ({ page, player }) => {
    await player.signUp();
    await page.goto('/drill/ranked');
    await page.getByRole('button', { name: 'Start the clock' }).click();
    await expect(page.getByRole('alert')).toContainText(/member/i);
    await expect(page.getByRole('link', { name: 'Become a member' })).toBeVisible();
  });

  test('a question replaced from another tab gives way to a new one', async ({ page, player, drill }) => {
    await player.signUp();
    await page.goto('/drill/level/1');
    await drill.type();
    await player.call('POST', '/questions', { drill: 'count', lists: 'none' });
    await page.keyboard.press('Enter');
    await drill.enter('Ask for a new question');
    await drill.answer();
  });
});

test('a lesson looked up before ranked play leads back to it, with no clock started', async ({
  page,
  player,
  drill,
}) => {
  await player.signUp({ member: true });
  await page.goto('/drill/ranked');
  await page.getByRole('link', { name: 'pins' }).click();
  await page.getByRole('button', { name: 'Back to ranked play' }).click();
  await expect(page.getByRole('button', { name: 'Start the clock' })).toBeEnabled();
  expect(drill.asked).toBe(0);
});
