import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessibleAtBothSizes, PHONE } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { PracticeApp } from '../support/browser/practice';

const MARKUP = '<img src=x onerror=alert(1)>';
const OPERA = `[White "Morphy, Paul"]
[Black "${MARKUP}"]
[Date "1858.??.??"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5
11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0

`;
const PGN = `${OPERA}${OPERA}[White "Careless"]\n\n1. e4 e5 2. Ke3 *\n\n[White "Brief"]\n\n1. d4 d5 *\n`;
/** An import waits for a thread to start. */
const IMPORTED = { timeout: 60_000 };

test.use({ viewport: PHONE });

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByText('Drop a .pgn').dispatchEvent('drop', { dataTransfer });
}

test('a player uploads, browses, practises on and deletes a private library', async ({ page, player, drill }) => {
  test.slow();
  await player.signUp({ preferences: { lessonsSeen: [] } });
  await page.goto('/libraries');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'scan.pgn', mimeType: '', buffer: Buffer.from('%PDF-1.7') });
  await drop(page, 'Paris.pgn', PGN);
  await expect(page.getByRole('alert')).toContainText('a PDF document', IMPORTED);
  await expect(page.getByText('2 games accepted, 1 duplicate, 1 skipped')).toBeVisible(IMPORTED);
  await expect(page.getByLabel('Positions from')).toContainText('Paris (2 games)');
  await expectAccessibleAtBothSizes(page, 'libraries');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByRole('link', { name: 'See the report' }).click();
  await expect(page.getByRole('table', { name: 'Skipped games' })).toContainText(/17\s*2\. Ke3/);
  const games = page.getByRole('table', { name: 'Games', exact: true }).getByRole('link');
  await expect(games).toHaveCount(2);
  await page.getByLabel('Opening').fill('Philidor');
  await page.keyboard.press('Enter');
  await expect(games).toHaveText([`Morphy, Paul – ${MARKUP}`]);
  await expectAccessibleAtBothSizes(page, 'a library');

  await games.click();
  await page.getByRole('button', { name: 'End of the game' }).click();
  await expect(page.getByRole('group', { name: 'Moves' }).locator('[aria-current]')).toHaveText('17. Rd8#');
  await expectAccessibleAtBothSizes(page, 'a game');
  await page.goBack();
  await expect(page.getByLabel('Opening')).toHaveValue('Philidor');

  await page.getByRole('button', { name: 'Rename…' }).click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Opera</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Opera</b>');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export PGN' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Rd8#');

  // The choice of library outlasts the lesson that a newcomer meets first.
  const library = page.url();
  await page.getByRole('link', { name: 'Level 1' }).click();
  await drill.enter('Start the drill');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Level 1 · <b>Opera</b>');
  await drill.answer();
  await expect(page.getByText(`Morphy – ${MARKUP}, 1858`)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Report this question' })).toHaveCount(0);

  await page.goto(library);
  await expect(games).toHaveCount(1);
  await page.getByRole('button', { name: 'Delete…' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByText('No libraries yet.')).toBeVisible();
});

test('a library with wrong letters is read again, also after a reload', async ({ page, player }) => {
  const file = 'packages/chess/test/pgn/encodings/windows-1251-names.pgn';
  const report = page.getByRole('region', { name: 'Import report' });
  await player.signUp();
  await page.goto('/libraries');
  await page.getByLabel('Choose a file').setInputFiles(file);
  await page.getByRole('link', { name: 'See the report' }).click(IMPORTED);
  await page.getByLabel('Read again as').selectOption('windows-1250');
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(report).toContainText('Âĺňëóăčí', IMPORTED);

  await page.reload();
  await page.getByLabel('Read again as').selectOption('windows-1251');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose the file again' }).click();
  await (await choosing).setFiles(file);
  await expect(report).toContainText('Ветлугин, Фёдор', IMPORTED);
  await expectAccessibleAtBothSizes(page, 'a library that was read again');
  await page.getByRole('link', { name: 'All libraries' }).click();
  await expect(page.getByRole('table', { name: 'Libraries' }).getByRole('link')).toHaveCount(1);
});

test('the practice app and the board read a file again too', async ({ page, server }) => {
  const file = 'packages/chess/test/pgn/encodings/windows-1250-names.pgn';
  await new PracticeApp(page, `${server.url}/practice/`).open('/libraries');
  await page.getByLabel('Choose a file').setInputFiles([file, 'packages/chess/test/pgn/cases/games-pzstd.pgn.zst']);
  await expect(page.getByRole('group', { name: 'games-pzstd' })).toContainText('1 game');
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(page.getByText('Dvořáček, Lukáš')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Dvořáček, Lukáš')).toBeVisible();

  await page.goto('/board');
  await page.getByRole('button', { name: /^Open/ }).first().click();
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: /^Open/ }).first().click();
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Dvořáček').filter({ visible: true }).first()).toBeVisible();
});

test('a player reports a question, and an operator retires and restores it', async ({
  page,
  player,
  drill,
  server,
}) => {
  test.slow();
  const note = `<i>${randomUUID()}</i>`;
  await player.signUp();
  await page.goto('/drill/level/2');
  const { fen } = await drill.answer();
  await page.getByRole('button', { name: 'Report this question' }).click();
  await page.getByLabel('A count is wrong').check();
  await page.keyboard.press('ArrowDown');
  await page.getByLabel('Note').fill(note);
  await expectAccessibleAtBothSizes(page, 'reporting');
  await page.getByLabel('Note').press('Enter');
  await expect(page.getByText('Reported. Thank you.')).toBeVisible();
  expect(drill.asked).toBe(1);
  await drill.enter();
  await drill.question();

  await server.signInOperator(page.request);
  await page.goto('/console/reports');
  const report = page.getByRole('article').filter({ hasText: note });
  await expect(report).toContainText('The explanation is unclear');
  await expectAccessibleAtBothSizes(page, 'reports');
  await report.getByRole('button', { name: 'Retire position…' }).click();
  await report.getByRole('button', { name: 'Retire position', exact: true }).click();
  await expect(report).toHaveCount(0);

  await page.getByRole('link', { name: 'Retired positions' }).click();
  const retired = page.getByRole('article').filter({ hasText: fen });
  await retired.getByRole('button', { name: 'Restore…' }).click();
  await retired.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(retired).toHaveCount(0);

  await page.goto('/console/libraries/bundled');
  await expect(page.getByRole('table', { name: 'Games', exact: true })).toBeVisible();
  await expectAccessibleAtBothSizes(page, "one of the site's libraries");
});
