import { STUDY } from '../../packages/drills/test/opening-study';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

// A missing game and a private study are refusals.
test.use({ expectedFailures: /status of (404|409)/ });

test("a visitor opens a lichess game's address on the board, as the address shows it", async ({ page, server }) => {
  const [game] = server.gameSites.lichess.add('Master', 1);
  await page.goto('/board');
  await page.getByRole('button', { name: /^Open/ }).click();
  const dialog = page.getByRole('dialog');
  async function open(address: string) {
    await dialog.getByLabel('or a lichess game’s address').fill(address);
    await dialog.getByRole('button', { name: 'Open', exact: true }).click();
  }

  await open('lichess.org/Missing1');
  await expect(dialog.getByRole('alert')).toContainText('lichess has no game at that address');
  await open(`https://lichess.org/${game!.id}/black#3`);
  await expect(page.getByText('Opened the game from lichess.').first()).toBeVisible();
  await expect(page.locator('.cg-wrap')).toHaveClass(/orientation-black/);
  await expect(page.locator('app-move-list [aria-current]')).toContainText('Qh5');
});

test("a repertoire comes from a study's address, and is replaced from one", async ({ page, player, server }) => {
  const { studies } = server.gameSites.lichess;
  const chapters = { Chapter1: STUDY };
  studies.set('Public01', { chapters }).set('Private1', { chapters, isPrivate: true });
  await player.signUp();
  await page.goto('/openings');
  await page.getByRole('radio', { name: 'Your own' }).check();
  const address = page.getByLabel('lichess study’s address');

  await address.fill('https://lichess.org/study/Private1');
  await address.press('Enter');
  await expect(page.getByRole('alert')).toContainText('That study is private');
  await expectAccessibleAtBothSizes(page, 'a private study');
  await address.fill('https://lichess.org/study/Public01');
  await address.press('Enter');
  await expect(page.getByText('has 8 moves to know as White, from 2 chapters')).toBeVisible();

  await page.getByRole('link', { name: 'Manage Club repertoire' }).click();
  await expect(page.getByRole('button', { name: 'Replace the lines' })).toBeVisible();
  chapters.Chapter1 += '\n\n[Event "French"]\n[Orientation "white"]\n\n1. e4 e6 2. d4 *';
  await address.fill('lichess.org/study/Public01/Chapter1');
  await address.press('Enter');
  await expect(page.getByText('has 9 moves to know as White')).toBeVisible();
});

test('the practice app says that it is offline, and to download the PGN', async ({ page }) => {
  await page.goto('/practice/#/board');
  await page.getByRole('button', { name: /^Open/ }).click();
  await page.getByLabel('Paste a PGN or FEN').fill('https://lichess.org/AbCd1234');
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/works offline.*Download the game's PGN/);

  await page.goto('/practice/#/openings');
  await page.getByRole('radio', { name: 'Your own' }).check();
  await page.getByLabel('Or paste PGN').fill('https://lichess.org/study/AbCd1234');
  await page.getByRole('button', { name: 'Add repertoire' }).click();
  await expect(page.getByRole('alert')).toContainText(/works offline.*Download the study's PGN/);
});
