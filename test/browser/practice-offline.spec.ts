import { chromium, type BrowserContextOptions } from '@playwright/test';
import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { masterGames } from '../../packages/chess/test/master-games';
import { expectAccessibleAtBothSizes, PHONE } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { centreOf, dragByMouse, pointOf } from '../support/browser/pointer';
import { download, exportOf, PracticeApp } from '../support/browser/practice';

/** Runs a browser whose profile outlives it. Resolves to the requests that it made beyond the app's own address. */
async function inBrowser(url: string, options: BrowserContextOptions, use: (app: PracticeApp) => Promise<void>) {
  const { launchOptions, viewport, actionTimeout = 0 } = test.info().project.use;
  const profile = test.info().outputPath('profile');
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    viewport,
    reducedMotion: 'reduce',
    ...options,
  });
  const [requests, errors] = [[] as string[], [] as string[]];
  context.setDefaultTimeout(actionTimeout);
  context.on('request', (request) => requests.push(request.url()));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await use(new PracticeApp(context.pages()[0], url)).finally(() => context.close());
  expect(errors).toEqual([]);
  return requests.filter((request) => !request.startsWith(url) && !/^(blob|data):/.test(request));
}

test('from a file with the network off, every drill plays, and all is there after a restart', async ({ page }) => {
  test.slow();
  const path = test.info().outputPath('app.html');
  const url = await download(page, path);
  expect(statSync(path).size).toBeLessThanOrEqual(8e6);

  const first = await inBrowser(url, { offline: true }, async (app) => {
    await app.playEachDrill();
    await app.open('/libraries');
    await app.choose('Club night.pgn.gz', gzipSync(masterGames(150)));
    await expect(app.page.getByRole('group', { name: 'Club night' })).toContainText('150 games');

    await app.open('/board?fen=4k3/8/2n5/4p3/8/5N2/8/6K1 w - - 0 1');
    await app.button('Edit position').click();
    await dragByMouse(app.page, await centreOf(app.button('white bishop')), await pointOf(app.page, 'b5'));
    await app.button(/^Save to my positions/).click();
    await app.page.getByLabel('Name (optional)').fill('<b>A pin</b>');
    await app.button('Save').click();
    await expect(app.page.getByText('Saved to My positions.')).toBeVisible();
  });

  const second = await inBrowser(url, { offline: true }, async (app) => {
    await app.expectResults(5);
    await expectAccessibleAtBothSizes(app.page, 'export and import');
    await app.open('/progress');
    await expect(app.page.getByText('You were shown e4 for the first time, and played it.')).toBeVisible();
    await app.open('/libraries');
    await expect(app.page.getByRole('link', { name: '<b>A pin</b>', exact: true })).toHaveAttribute('href', /1B2p3/);
    await expect(app.page.getByRole('link', { name: 'Drill <b>A pin</b>' })).toHaveAttribute('href', /drill.*1B2p3/);
    await expectAccessibleAtBothSizes(app.page, 'games and positions');
    await app.page
      .getByRole('group', { name: 'Club night' })
      .getByRole('link', { name: /^Level 1/ })
      .click();
    await expect(app.page.getByRole('heading', { name: 'Level 1 · Club night' })).toBeVisible();
    for (let question = 2; question <= 10; question++) {
      await expect(app.page.getByRole('link', { name: /Join/ })).toHaveCount(0);
      await app.count();
    }
    await app.count();
    await expect(app.page.getByText('Members play for a place on the rankings.')).toBeVisible();
    await app.open('/drills');
    await expect(app.page.getByRole('link', { name: /^Level 1.*Best/ })).toBeVisible();
    await app.open('/home');
    await expect(app.page.getByRole('link', { name: /^Count the square.*rating \d+/i })).toBeVisible();
    await expectAccessibleAtBothSizes(app.page, 'the home page');
  });
  expect([...first, ...second]).toEqual([]);
});

test('installed on a phone, it does the same with the server stopped', async ({ server }) => {
  const [url, phone] = [`${server.url}/practice/`, { viewport: PHONE, hasTouch: true, isMobile: true }];
  await inBrowser(url, phone, async (app) => {
    await app.open();
    await app.page.evaluate(() => navigator.serviceWorker.ready);
    const session = await app.page.context().newCDPSession(app.page);
    async function expectInstallable(id: string, start: string) {
      expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
      const { errors, manifest } = await session.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ id, scope: id, startUrl: start });
      for (const icon of manifest.icons!) await expect(await app.page.request.get(icon.url)).toBeOK();
    }
    await expectInstallable(url, url);

    // The site installs as another app, which the practice app's service worker leaves alone.
    await app.page.goto(`${server.url}/about`);
    await expectInstallable(`${server.url}/`, `${server.url}/home`);
    expect(await app.page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  });
  await server.kill();
  try {
    expect(await inBrowser(url, phone, (app) => app.playEachDrill())).toEqual([]);
    await inBrowser(url, phone, (app) => app.expectResults(5));
  } finally {
    await server.start();
  }
});

test('an export carries results to another copy, and a broken file or full storage loses none', async ({
  page,
  server,
}) => {
  const app = new PracticeApp(page, `${server.url}/practice/`);
  const file = exportOf(25);
  await app.import(file);
  await app.open('/openings');
  await page
    .getByRole('button', { name: /^Study/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { name: 'Your move as White' })).toBeVisible();
  await app.expectResults(25);
  const [saved] = await Promise.all([page.waitForEvent('download'), app.button('Export to a file').click()]);
  const text = readFileSync(await saved.path(), 'utf8');
  expect(JSON.parse(text)).toMatchObject({
    ...file,
    format: 2,
    preferences: expect.anything(),
    repertoires: [{ colour: 'white' }],
  });

  const more = exportOf(3);
  more.results[2].result.fen = 'no position';
  for (const [content, message] of [
    [text.slice(0, -99), 'has been cut short'],
    ['{"games": []}', 'not a Chess Drills export'],
    [JSON.stringify({ ...file, format: 3 }), 'from a newer Chess Drills'],
    [JSON.stringify(more), 'damaged, at result 3'],
  ]) {
    await app.choose('results.json', content);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await app.choose('results.json', `\uFEFF${text}`);
  await expect(page.getByText('Everything in that file is here already.')).toBeVisible();

  await app.open('/libraries');
  await app.choose('Cut.pgn.gz', gzipSync(masterGames(20)).subarray(0, 999));
  await expect(page.getByRole('alert')).toContainText(/Cut.pgn.gz is not added. .*archive/);
  await app.choose('Illegal.pgn', '1. e5 *');
  await expect(page.getByRole('alert')).toContainText('No game in the file can be read. Line 1');
  await app.expectResults(25);
});

test('full storage refuses an answer, a library and an import, and loses nothing', async ({ server }) => {
  test.slow();
  const url = `${server.url}/practice/`;
  await inBrowser(url, {}, async (app) => {
    await app.import(exportOf(4));
    await app.open('/drill/hanging');
    await expect(app.announced).toContainText('Question 5 of 10');
    const session = await app.page.context().newCDPSession(app.page);
    await session.send('Storage.overrideQuotaForOrigin', { origin: server.url, quotaSize: 1 });
    // Chromium goes by the room that it last saw, for half a minute.
    await app.page.waitForTimeout(31_000);

    await app.page.keyboard.type('n\n');
    await expect(app.page.getByRole('alert')).toContainText('storage is full');
    const other = new PracticeApp(await app.page.context().newPage(), url);
    await other.open('/libraries');
    await other.choose('Club night.pgn', masterGames(3));
    await expect(other.page.getByRole('alert')).toContainText(/Club night.pgn is not added.*storage is full/);
    await other.open('/backup');
    await other.choose('results.json', JSON.stringify(exportOf(2)));
    await expect(other.page.getByRole('alert')).toContainText('storage is full');
    await other.page.close();

    await session.send('Storage.overrideQuotaForOrigin', { origin: server.url });
    await app.button('Submit').click();
    await expect(app.announced).toContainText(/Perfect|Missed/);
    await app.expectResults(5);
  });
});

test('exports of formats 1 and 2 open whole', async ({ page, server }) => {
  const app = new PracticeApp(page, `${server.url}/practice/`);
  await app.open('/backup');
  await page.getByLabel('Choose a file').setInputFiles('test/site/frozen/practice-1.json');
  await expect(page.getByText('Imported 15 results, 1 repertoire and 1 position.')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.open('/drills');
  await expect(page.getByRole('link', { name: /^Level 1.*Best/ })).toBeVisible();
  // Its starter set had 36 moves.
  await app.open('/openings');
  await expect(page.locator('app-repertoire-list')).toContainText(/1\. e4 and the Italian.*1 of 3\d\d\smoves seen/s);

  await app.open('/backup');
  await page.getByLabel('Choose a file').setInputFiles('test/site/frozen/practice-2.json');
  await expect(page.getByText('Imported 1 result and 2 games.')).toBeVisible();
  await app.open('/games');
  await expect(page.getByText('2 games reviewed, with 2 mistakes of yours.')).toBeVisible();
});

test('a sample is indexed again for new finders, and replaced by another once it is used up', async ({
  page,
  server,
}) => {
  const { fen } = exportOf(1).results[0].result;
  const records = Array.from({ length: 400 }, (_, index) => `[White "Player ${index}"]\n[FEN "${fen}"]\n\n*\n\n`);
  const app = new PracticeApp(page, `${server.url}/practice/`);
  await app.open('/libraries');
  await app.choose('One position.pgn', records.join(''));
  await expect(page.getByRole('group', { name: 'One position' })).toContainText('400 games');
  const first = await app.sampled('One position');
  expect(first).toHaveLength(100);

  const firstLevel = page.getByRole('group', { name: 'One position' }).getByRole('link', { name: /^Level 1/ });
  await app.forgetPositions();
  await app.reloadWithFullStorage();
  await expect(firstLevel).toBeVisible();
  await page.reload();
  await expect(firstLevel).toBeVisible();
  expect(await app.sampled('One position')).toEqual(first);

  await firstLevel.click();
  await app.button(/^Start the drill/).click();
  await app.count();
  await app.count();
  await expect.poll(() => app.sampled('One position')).not.toEqual(first);
  expect(await app.sampled('One position')).toHaveLength(100);
});

test('a repertoire that is added in one tab is there in another', async ({ page, context, server }) => {
  const file = JSON.parse(readFileSync('test/site/frozen/practice-1.json', 'utf8'));
  const [app, other] = [page, await context.newPage()].map((tab) => new PracticeApp(tab, `${server.url}/practice/`));
  await app.open('/openings/review');
  await expect(page.getByRole('textbox', { name: 'Your move' })).toBeVisible();
  await other.import({ ...file, repertoires: [{ ...file.repertoires[0], name: 'From next door', origin: null }] });
  await app.open('/openings');
  await expect(page.getByRole('link', { name: 'Practise From next door' })).toBeVisible();
});

test('Back returns to each drill’s explanation, and a duplicated tab cannot answer twice', async ({ page }) => {
  test.slow();
  const app = new PracticeApp(page, '/practice/');
  async function leaveAndReturn(nextQuestion = 2) {
    const next = page.getByRole('button', { name: /^Next question/ });
    await expect(next).toBeVisible();
    const verdict = await page.locator('app-verdict-line').first().innerText();
    await page.getByRole('link', { name: 'Leave' }).click();
    await expect(next).toBeHidden();
    await page.goBack();
    await expect(page.locator('app-verdict-line').first()).toHaveText(verdict, { useInnerText: true });
    await expect(page.getByRole('img', { name: 'Chessboard' })).toHaveAccessibleName(/king/);
    await next.click();
    await expect(app.announced).toContainText(`Question ${nextQuestion} of`);
  }

  await app.open('/drill/board');
  await expect(app.announced).toContainText('Question 1 of 3');
  await page.keyboard.type('99\n');
  await leaveAndReturn();

  await app.open('/drill/result');
  await app.button('Start').click();
  await expect(app.announced).toContainText('How did the game end?');
  await page.keyboard.type('w\n');
  await leaveAndReturn();

  await app.open('/drill/hanging');
  await expect(app.announced).toContainText('Question 1 of 10');
  await page.keyboard.type('n\n');
  await leaveAndReturn();

  // A window that the page opens starts with a copy of its session storage, as a duplicated tab does.
  await page.keyboard.type('n');
  const opened = page.waitForEvent('popup');
  await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    window.open(location.href);
  });
  const twin = await opened;
  await expect(twin.locator('app-sitting-stage > [role=status]')).toContainText('Question 2 of 10');
  await twin.keyboard.press('Enter');
  await expect(twin.locator('app-verdict-line').first()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('answered in another tab');
  await app.button(/^Ask for a new question/).click();
  await expect(app.announced).toContainText('Question 3 of 10');

  await app.open('/openings');
  await page.getByRole('radio', { name: 'Your own' }).check();
  await page.getByLabel('Or paste PGN').fill('[Orientation "white"] 1. e4');
  await app.button('Add repertoire').click();
  await page.getByRole('link', { name: 'Practise it' }).click();
  await app.button('Play it for me').click();
  await app.button('Show me').click();
  await leaveAndReturn(3);
  await app.expectResults(6);
});
