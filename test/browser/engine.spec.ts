import { masterGames } from '../../packages/chess/test/master-games';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { download, PracticeApp } from '../support/browser/practice';

/** Qh5 threatens mate, and Nf6 allows it. */
const OPENING = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'];

const panelOf = (page) => page.getByRole('region', { name: 'Engine' });

async function type(page, ...moves) {
  for (const move of moves) {
    await page.locator('app-move-field input').fill(move);
    await page.keyboard.press('Enter');
  }
  await page.locator('app-move-field input').blur();
}

test.describe('on the site', () => {
  test.use({ expectedFailures: /404/ });

  test('the board fetches the engine once it is switched on, and explains a threat and a blunder', async ({ page }) => {
    const [panel, fetched] = [panelOf(page), new Map()];
    page.context().on('response', (response) => {
      if (response.url().includes('stockfish')) fetched.set(response.url().split('.').at(-1), response.headers());
    });
    await page.goto('/board');
    await type(page, ...OPENING);
    expect([await panel.count(), fetched.size, page.workers()]).toEqual([0, 0, []]);

    await page.route('**/stockfish*/*.js', (route) => route.fulfill({ status: 404 }));
    await page.keyboard.press('e');
    await expect(panel.getByRole('alert')).toContainText('The engine could not be loaded');
    await page.unrouteAll();
    await panel.getByRole('button', { name: 'Try again' }).click();
    await expect(panel.getByRole('status')).toContainText(/The best move is .* The threat is Qxf7#/);
    expect(fetched.get('wasm')).toMatchObject({
      'content-type': 'application/wasm',
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });

    await type(page, 'Nf6');
    await expect(panel).toContainText(/White mates in 1.*Nf6 is a blunder.*Mate.*Qxf7#/);
    await expect(page.locator('app-refutation-arrows .move').first()).toBeAttached();
    await expectAccessibleAtBothSizes(page, 'the engine on the board');
    await panel.getByRole('group', { name: 'Best line' }).getByRole('button', { name: 'Qxf7#' }).click();
    await expect(panel).toContainText('The game is over');
    await page.keyboard.press('ArrowLeft');
    await panel.getByRole('button', { name: /^Play .* instead/ }).click();
    await expect(page.locator('app-move-list .variation')).toContainText('3...');
    await expect(panel).toContainText(/holds|is the best move/);

    await page.goto('/board?fen=4k3/8/8/8/8/QQQ5/PPPPPPPP/4K3 w - - 0 1');
    await expect(panel).toContainText('no game could reach: White has more promoted pieces');
  });
});

test('from a file with the network off, the engine follows the board and reviews an ending', async ({ page }) => {
  const app = new PracticeApp(page, await download(page, test.info().outputPath('app.html')));
  await page.context().setOffline(true);
  await app.open('/board');
  await type(page, ...OPENING, 'Nf6');
  await app.button('Engine').click();
  await expect(panelOf(page)).toContainText('Nf6 is a blunder');

  // The drill needs a game of each result, of twenty moves or more.
  const shuffle = 'Nc3 Nc6 Nb1 Nb8 '.repeat(2);
  const opening = `e4 e5 ${shuffle}a3 a6 ${shuffle}h3 h6 ${shuffle}a4 a5 Bc4 Nc6 b3 b6`;
  const games = [
    `[Result "1-0"]\n\n${opening} Qf3 Nd4 Qxf7# 1-0`,
    `[Result "0-1"]\n\n${opening} Qh5 g6 Qxh6 Rxh6 0-1`,
    `[Result "1/2-1/2"]\n\n${opening} d3 d6 Nf3 Nf6 1/2-1/2`,
  ];
  await app.open('/libraries');
  await app.choose('Endings.pgn', games.join('\n\n'));
  await page.getByRole('group', { name: 'Endings' }).getByRole('link', { name: 'Guess the result' }).click();
  await app.button('Start').click();
  await expect(app.announced).toContainText('How did the game end?');
  await page.keyboard.type('w\n');
  await expect(app.announced).toContainText(/Right|Wrong/);
  const [result] = /White won|Black won|Drawn/.exec((await app.announced.textContent())!)!;
  const review = page.getByRole('group', { name: 'The engine’s review' });
  await expect(review.locator('> p')).toContainText(
    { 'White won': 'Black’s Nd4 lost the game', 'Black won': 'White’s Qxh6 lost the game', Drawn: 'No move' }[result]!,
  );
  await expect(review.getByRole('listitem').first()).toContainText('At the question: ');

  const caption = review.locator('app-evaluation-graph > p > span').first();
  await review.locator('app-evaluation-graph > svg').click({ position: { x: 3, y: 30 } });
  await expect(caption).toHaveText('At the question');
  await page.keyboard.press('ArrowRight');
  await expect(caption).toHaveText(/^After /);
  const move = (await caption.innerText()).replace('After ', '');
  await expect(page.locator('app-move-stepper [aria-current]')).toHaveText(move);
  await expectAccessibleAtBothSizes(page, 'the review of an ending');
});

test('the practice app asks the bundled games at once, and a library of one’s own once it is checked', async ({
  page,
  server,
}) => {
  const app = new PracticeApp(page, `${server.url}/practice/`);
  const engines = () => page.workers().filter((worker) => worker.url().includes('stockfish'));
  await app.open('/drill/hanging');
  await expect(app.announced).toContainText('Question 1 of 10');
  await page.keyboard.type('n\n');
  await expect(page.locator('app-review-panel .foot')).toContainText(' – ');
  expect(engines()).toEqual([]);

  await app.open('/libraries');
  await app.choose('Club night.pgn', masterGames(10));
  await page.getByRole('group', { name: 'Club night' }).getByRole('link', { name: 'Hanging pieces' }).click();
  await expect(app.announced).toContainText('The engine is checking');
  await expect(app.announced).toContainText(/Question \d of 10/);
  await page.keyboard.type('n\n');
  await expect(app.announced).toContainText(/Perfect|Missed/);
  expect(engines()).toHaveLength(1);
});
