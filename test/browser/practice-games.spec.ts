import { readFileSync } from 'node:fs';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { download, exportOf, PracticeApp } from '../support/browser/practice';
import { BLUNDERS, fakeGame, pgnOf } from '../support/game-sites';
import { markAgain } from '@chessdrills/drills';

test.use({ reducedMotion: 'reduce' });

const FILE = [BLUNDERS.hangingKnight, BLUNDERS.allowsMate].map((game) => pgnOf(fakeGame('Annika', game))).join('\n');

test('offline from a file, games are reviewed and drilled, and an export restores them', async ({ page, context }) => {
  test.slow();
  const app = new PracticeApp(page, await download(page, test.info().outputPath('app.html')));
  const link = (name: string) => page.getByRole('link', { name });
  async function saved(button: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), app.button(button).click()]);
    return readFileSync(await file.path(), 'utf8');
  }

  await context.setOffline(true);
  await app.open();
  await link('What do you keep overlooking?').click();
  await app.choose('club.pgn', FILE);
  await page.getByRole('radio', { name: 'Annika' }).check();
  await app.button('Review these games').click();
  await expect(page.getByText('2 games were added.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('2 games reviewed, with 2 mistakes of yours.')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'the report');

  await app.open('/drill/mistake?motif=mate');
  await expect(app.announced).toContainText('Against Rival');
  await page.reload();
  await expect(app.announced).toContainText('Against Rival');
  await page.keyboard.type('g6\n');
  await expect(app.announced).toContainText('Right. g6');
  await app.button('Drop this card').click();
  await link('See it in your game').click();
  expect(await saved('Export as PGN')).toContain('Nf6 $4');

  await app.open('/backup');
  const text = await saved('Export to a file');
  await app.button('Erase everything…').click();
  await app.button('Erase everything').click();
  await expect(page.getByText('with 0 results and')).toBeVisible();
  await app.choose('results.json', text.replace('"moves":["e4"', '"moves":["e5"'));
  await expect(page.getByRole('alert')).toContainText('damaged, at game 1. Nothing was imported');
  await app.choose('results.json', text);
  await expect(page.getByText('Imported 1 result and 2 games.')).toBeVisible();
  await app.choose('results.json', text);
  await expect(page.getByText('Everything in that file is here already.')).toBeVisible();
  expect(JSON.parse(await saved('Export to a file')).gameSources).toEqual(JSON.parse(text).gameSources);
  expect(text).toContain('"isDropped":true');

  await context.setOffline(false);
  // Read on the way, as the browser forgets a reply once the page moves on.
  const uploads = [];
  await page.route(/app\/results/, async (route) => {
    const response = await route.fetch();
    if (response.status() === 200) uploads.push({ sent: route.request().postData(), reply: await response.json() });
    await route.fulfill({ response });
  });
  await app.join();
  await expect.poll(() => uploads[0]?.reply).toMatchObject({ stored: 1, refused: 0 });
  expect(uploads[0].sent).not.toMatch(/Annika|Rival/);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('storage of format 1 is upgraded once an older copy’s tab closes, with all that it saved', async ({
  page,
  context,
}) => {
  const [first, last] = exportOf(2).results.map((each) => ({ ...each, answered: markAgain(each.result) }));
  const older = await context.newPage();
  await older.goto('/robots.txt');
  // As format 1's app does: it keeps its connection, and ignores a request to upgrade.
  const database = await older.evaluateHandle(async () => {
    const opening = indexedDB.open('chess-drills-practice', 1);
    opening.onupgradeneeded = ({ target: { result: made } }) => {
      made.createObjectStore('results', { autoIncrement: true }).createIndex('id', 'result.id', { unique: true });
      for (const name of ['repertoires', 'libraries']) made.createObjectStore(name, { keyPath: 'id' });
      for (const name of ['samples', 'settings']) made.createObjectStore(name);
      made.createObjectStore('positions', { keyPath: 'fen' });
    };
    return new Promise((done) => (opening.onsuccess = () => done(opening.result)));
  });
  const save = (result) =>
    database.evaluate((opened, stored) => {
      const saving = opened.transaction('results', 'readwrite');
      saving.objectStore('results').add(stored);
      return new Promise((done) => (saving.oncomplete = () => done(true)));
    }, result);

  await save(first);
  const app = new PracticeApp(page, '/practice/');
  await app.open('/games');
  await expect(page.getByRole('alert')).toContainText('If an older copy is open in another tab');
  await save(last);
  await older.close();
  await expect(page.getByRole('heading', { name: 'Where are your games?' })).toBeVisible();
  await app.expectResults(2);
});
