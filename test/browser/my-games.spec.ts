import { expectAccessible, expectAccessibleAtBothSizes } from '../support/browser/checks';
import { test as base, expect } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';
import { Server, START_TIMEOUT } from '../support/browser/server';
import { BLUNDERS, fakeGame, GameSites, pgnOf } from '../support/game-sites';

const sites = new GameSites();
const server = new Server('serve', () => sites.settings);
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
const test = base.extend({ baseURL: ({}, use) => use(server.url) });

/** More than any machine reviews between two of the page's looks at the report. The test never waits for them all. */
const GAMES = 40;

test.beforeAll(async () => {
  test.setTimeout(START_TIMEOUT);
  await sites.start();
  await server.startWithGames();
});

test.afterAll(async () => {
  await server.dispose();
  await sites.stop();
});

test.use({ reducedMotion: 'reduce', expectedFailures: /status of 4\d\d/ });

test('a visitor types their name, is shown what they overlook, and drills it', async ({ page }) => {
  test.slow();
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const link = (name: string | RegExp) => page.getByRole('link', { name });
  const finding = page.getByRole('region', { name: 'What you overlook' });
  const sources = page.getByRole('region', { name: 'Sources' });
  const board = page.getByRole('img', { name: 'Chessboard' });
  sites.lichess.add('Learner', Array(GAMES).fill(BLUNDERS.hangingKnight));
  sites.chesscom.add('Learner', [BLUNDERS.allowsMate]);

  await test.step('give a name once, and see a finding while other games wait', async () => {
    await page.goto('/');
    await page.getByRole('radio', { name: 'lichess' }).press('ArrowRight');
    await expect(page.getByLabel('Who are you on chess.com?')).toBeVisible();
    await page.keyboard.press('ArrowLeft');
    await page.getByLabel('Who are you on lichess?').fill('Learner');
    await button('Review my games').click();
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Learner');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await button('Create account').click();

    await expect(finding.getByRole('link', { name: '5. Ng5?? against Rival' })).toBeVisible();
    await expect(finding).toContainText('Hanging piece');
    await expect(page.getByText(new RegExp(`^Reviewed \\d+ of ${GAMES} games…`))).toBeVisible();
    await expect(page).toHaveURL('/games');
  });

  await test.step('read the report, which keeps the focus as it grows', async () => {
    const square = link(/^g5: \d+ mistake/);
    await square.focus();
    await expect(square).not.toHaveText(await square.innerText());
    await expect(square).toBeFocused();
    await expectAccessibleAtBothSizes(page, 'the report');
    await square.press('Enter');
    await expect(page.getByRole('heading', { name: 'On g5' })).toBeVisible();
    await link('5. Ng5??').first().click();
  });

  await test.step('play through the mistake', async () => {
    await expect(page.getByRole('heading', { name: '5. Ng5?? is a blunder' })).toBeVisible();
    await expectAccessible(page, 'a game');
    await page.getByRole('group', { name: 'It allows' }).getByRole('button', { name: 'Qxg5' }).click();
    await expect(board).toHaveAccessibleName(/Black: .*queen g5/);
    await page.keyboard.press('ArrowLeft');
    await expect(board).toHaveAccessibleName(/White: .*g5.*Black/);
    await page.keyboard.press('ArrowLeft');
    await expect(page).toHaveURL(/ply=8$/);
    await page.reload();
    await expect(board).toHaveAccessibleName(/White: .*f3.*Black/);
    await page.keyboard.press('n');
    await button('Drop card').click();
    await button('Restore card').click();
    await expect(link('Train this position')).toBeVisible();
  });

  await test.step('drill it', async () => {
    await link('Back to my games').click();
    await link('Train this now').click();
    await expect(page).toHaveURL(/motif=hanging/);
    await page.getByRole('application').getByRole('textbox').fill('d3');
    await page.keyboard.press('Enter');
    await expect(page.locator('app-sitting-stage').getByRole('status')).toContainText(/^Right.*you played Ng5/);
  });

  await test.step('fetch again, and get only the new game', async () => {
    await page.goto('/games');
    await expect(sources).toContainText(`${GAMES} games.`);
    sites.lichess.add('Learner', [BLUNDERS.hangingQueen]);
    await button('Fetch now').click();
    await expect(sources).toContainText(`${GAMES + 1} games.`);
    await expect(page.getByRole('row', { name: 'Lost as Black' })).toHaveCount(1);
    await sources.getByRole('button', { name: 'Remove…' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByRole('heading', { name: 'Where are your games?' })).toBeVisible();
  });

  await test.step('mend an unknown name on chess.com', async () => {
    const name = page.getByLabel('Your name on chess.com');
    await page.getByRole('radio', { name: 'chess.com' }).check();
    await name.fill('Lerner');
    await name.press('Enter');
    await expect(page.getByRole('alert').filter({ hasText: 'Lerner' })).toBeVisible();
    await expect(name).toHaveValue('Lerner');
    await expectAccessible(page, 'an unknown name');
    await name.fill('Learner');
    await name.press('Enter');
    await expect(finding.getByRole('link', { name: '3… Nf6?? against Rival' })).toBeVisible();
  });

  await test.step('add a file', async () => {
    const games = [
      pgnOf(fakeGame('Ann', BLUNDERS.queenForPawn)),
      pgnOf(fakeGame('Ann', { ...BLUNDERS.hangingQueen, result: '*' }), { White: 'Ben' }),
    ];
    await page.getByRole('radio', { name: 'File' }).check();
    const file = { name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(games.join('\n')) };
    await page.getByLabel('Choose a file').setInputFiles(file);
    await expect(page.getByRole('radio', { name: 'Ann 2 games' })).toBeChecked();
    await button('Review these games').click();
    await expect(page.getByRole('status').filter({ hasText: '1 game was added.' })).toContainText(
      'Not finished: 1 game',
    );
    await expect(page.getByText('2 games reviewed')).toBeVisible();
  });
});
