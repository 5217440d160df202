import { expectAccessibleAtBothSizes, PHONE } from '../support/browser/checks';
import { rightCounts } from '../support/browser/drill';
import { expect, test } from '../support/browser/fixtures';
import type { Player } from '../support/browser/player';

/** Answers through the API, miscounting just the squares that have a pin. An answer in no time is void, and is not counted. */
async function playBlindToPins(player: Player, times: number, request: object) {
  for (let scored = 0; scored < times;) {
    const question = await player.call('POST', '/questions', { drill: 'count', ...request });
    const counts = rightCounts(question).map(({ square, white, black, ideas }) => [
      square,
      { white: white + Number(ideas.includes('pin')), black },
    ]);
    const verdict = await player.call('POST', `/questions/${question.id}/answer`, {
      counts: Object.fromEntries(counts),
    });
    scored += Number(verdict.outcome === 'answered');
  }
}

// The day's tasks start afresh at midnight, so the browser lives where it is about noon.
const hoursEast = 12 - new Date().getUTCHours();
test.use({ timezoneId: `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}` });

test('a player who misses only pins is told so, in charts, tables and a history', async ({ page, player, drill }) => {
  await player.signUp({ preferences: { lessonsSeen: [] } });
  await page.goto('/progress');
  await expect(page.getByRole('heading', { name: 'Nothing to show yet' })).toBeVisible();

  await playBlindToPins(player, 10, { level: 2 });
  await playBlindToPins(player, 10, { level: 3 });
  const fen = '4k3/8/8/6n1/8/8/8/4K1R1 w - - 0 1';
  const { id } = await player.call('POST', '/questions', { drill: 'hanging', fen });
  await page.reload();
  await player.call('POST', `/questions/${id}/answer`, { hanging: [] });
  await page.reload();

  await expect(page.getByRole('region', { name: 'What to train' })).toContainText('Train pins: you missed');
  const ideas = page.getByRole('table', { name: 'Misses by idea' });
  await expect(ideas.getByRole('row', { name: /pins Weak spot/i })).toContainText('100%');
  await expect(ideas.getByRole('row', { name: /x-rays/i })).toContainText(/\D0%/);
  const heatMap = page.getByRole('table', { name: 'Misses by square' });
  await expect(heatMap.getByRole('cell', { name: /^[a-h][1-8]: / })).toHaveCount(64);
  await expect(heatMap.getByRole('cell', { name: /missed [1-9]/ }).first()).toBeVisible();

  await expect(page.locator('canvas')).toHaveCount(4);
  const { rating, deviation } = (await player.call('GET', '/ratings')).ratings.find(({ drill }) => drill === 'count');
  await expect(
    page.getByRole('radio', { name: new RegExp(`^Count the square ${rating} ± ${deviation}`) }),
  ).toBeChecked();
  await page.getByText('Show the rating as a table').press('Enter');
  const ratings = page.getByRole('table', { name: /^Your rating over time/ }).getByRole('row');
  await expect(ratings.last().getByRole('cell')).toHaveText([`${rating}`, `${deviation}`]);
  await page.getByText('Show the charts as a table').press('Enter');
  const figures = page.getByRole('table', { name: 'Count the square over time' }).getByRole('row');
  await expect(figures.nth(1).getByRole('cell')).toHaveText(['10', /s$/, /s$/, '0.00']);
  const history = page.getByRole('list', { name: 'Recent answers' }).getByRole('listitem');
  await expect(history).toHaveCount(6);
  await expectAccessibleAtBothSizes(page, 'progress');

  await page.setViewportSize(PHONE);
  await page.getByLabel('Drill to chart').selectOption('level2');
  await expect(page.getByRole('group', { name: 'Error' })).toContainText('0.00');
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(history.first()).toContainText('level 3');
  await page.getByLabel('Drill to list').selectOption('hanging');
  await expect(history).toHaveText([/You missed g5/]);
  const href = await history.getByRole('link', { name: 'Open on the board' }).getAttribute('href');
  expect(decodeURIComponent(href!)).toBe(`/board?fen=${fen}`);

  await page.getByRole('link', { name: 'Train my weak spot' }).click();
  await expect(page).toHaveURL('/drill/weak-spot');

  await page.goto('/drill/count');
  await drill.answer();
  await expect(page.locator('app-verdict-line:visible')).toContainText(/Rating \d+.*(up \d+|unchanged)/);
  await page.getByRole('link', { name: 'See the lesson', exact: true }).click();
  await page.getByRole('button', { name: 'Back to the question' }).click();
  await expect(page).toHaveURL('/drill/count');
  await expect(drill.next).toBeVisible();
});

test('the home page keeps Today’s length and shows the streak, and the drills page offers the misses', async ({
  page,
  player,
}) => {
  await player.signUp();
  const today = page.getByRole('region', { name: 'Today' });
  await page.goto('/home');
  await today.getByRole('radio', { name: '5 min', exact: true }).check();
  await expect
    .poll(async () => (await player.call('GET', '/sessions/current')).account.preferences.todayMinutes)
    .toBe(5);

  await playBlindToPins(player, 10, { level: 3 });
  await page.reload();
  await expect(today).toContainText('1-day streak');
  await expect(today.getByRole('radio', { name: '5 min', exact: true })).toBeChecked();
  await expect(today.getByRole('link', { name: 'Start' })).toHaveAttribute('href', '/today');

  await page.getByRole('link', { name: 'Levels and more' }).click();
  await expect(page.getByRole('link', { name: /Level 3/ })).toContainText('Best');
  await page.getByRole('link', { name: 'Retry misses in count the square' }).click();
  await expect(page).toHaveURL('/drill/misses');
});

test.describe('with nothing to retry', () => {
  test.use({ expectedFailures: /status of 409/ });

  test('a player is told so', async ({ page, player }) => {
    await player.signUp();
    for (let boards = 0; boards < 3; boards++) {
      const { id } = await player.call('POST', '/questions', { drill: 'board', quadrant: true });
      await player.call('POST', `/questions/${id}/answer`, { counts: {} });
    }
    await page.goto('/progress');
    await expect(page.getByText('Last 1 of 3 answers')).toBeVisible();

    await page.goto('/drill/misses');
    await expect(page.getByRole('heading', { name: 'All caught up' })).toBeVisible();
  });
});

test('each drill shows what is due, and its best', async ({ page, player }) => {
  await player.signUp();
  for (let summary = null; !summary;) {
    const { id } = await player.call('POST', '/questions', { drill: 'result' });
    ({ summary } = await player.call('POST', `/questions/${id}/answer`, { result: 'white' }));
  }
  // A card falls due only minutes after it is missed, on the server's clock.
  const due = { due: 3, fresh: 2, cards: 9, nextDue: null, answers: 7, recalled: 6, millis: 14_000 };
  await page.route('**/api/v1/openings/due', (route) => route.fulfill({ json: due }));
  await page.goto('/drills');
  await expect(page.getByRole('link', { name: /^Openings/ })).toContainText('3 due');
  await expect(page.getByRole('link', { name: /^Guess the result/ })).toContainText(/Best at 5 moves: \d+ points/);
});
