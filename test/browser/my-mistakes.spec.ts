import { expectAccessible, expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { dragByMouse, pointOf } from '../support/browser/pointer';
import { BLUNDERS, fakeGame, pgnOf } from '../support/game-sites';

test.use({ reducedMotion: 'reduce', expectedFailures: /status of 4\d\d/ });

test('a mistake from a pasted game is missed, dropped, restored and then put right', async ({
  page,
  player,
  drill,
}) => {
  const announced = page.locator('app-sitting-stage').getByRole('status');
  const board = page.getByRole('img', { name: 'Chessboard' });
  const button = (name: string) => page.getByRole('button', { name });
  await player.signUp();
  await page.goto('/drill/mistake');
  await expect(page.getByRole('link', { name: 'Add my games' })).toBeVisible();

  const pasted = await page.request.post('/api/v1/games/uploads?player=Ann', {
    data: pgnOf(fakeGame('Ann', BLUNDERS.allowsMate)),
    headers: { 'content-type': 'application/x-chess-pgn' },
  });
  expect(pasted.ok(), await pasted.text()).toBe(true);
  await page.reload();
  await expect(announced).toContainText(/Against Rival.*You are Black. White played Qh5/);
  await expectAccessible(page, 'a card');

  await page.keyboard.type('a6\n');
  await expect(announced).toContainText(/^Wrong.*Mate. In the game you played Nf6.*Your a6 fails to Qxf7# too/);
  await page.getByRole('group', { name: 'The line' }).getByRole('button', { name: 'Qxf7#' }).click();
  await expect(board).toHaveAccessibleName(/White: .*queen f7.*Black: .*f6/);
  await button('Drop this card').click();
  await expect(page.getByText('Card dropped.')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'a mistake explained');
  expect(await player.call('GET', '/games/cards')).toMatchObject({ cards: 0, dropped: 1 });

  await expect(page.getByRole('link', { name: 'See it in your game' })).toHaveAttribute('href', /^\/games\/.+\?ply=6$/);
  await page.getByRole('link', { name: 'Explore on the board' }).click();
  await expect(page).toHaveURL(/\/board/);
  await page.goBack();
  await button('Undo').click();
  await expect(button('Drop this card')).toBeVisible();

  await drill.enter('See summary');
  await drill.enter('Another sitting');
  await expect(page.getByText('Missed last time')).toBeVisible();
  await expect(board).toHaveAccessibleName(/White: .*queen h5/);
  await dragByMouse(page, await pointOf(page, 'g7', 'black'), await pointOf(page, 'g6', 'black'));
  await expect(announced).toContainText(/^Right. g6/);
  await drill.enter('See summary');
  await expect(page.getByText(/Your next card is due in/)).toBeVisible();
  await drill.enter('Another sitting');
  await expect(page.getByRole('link', { name: 'Practise ahead' })).toBeVisible();
});
