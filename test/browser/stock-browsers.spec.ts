import { test as base, expect } from '@playwright/test';
import { readdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { masterGames } from '../../packages/chess/test/master-games';
import { newServer } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';
import type { Server } from '../support/browser/server';
import { StockBrowser } from '../support/browser/stock-browser';
import { STOCK_BROWSERS } from '../support/browser/web-driver';

const test = base.extend<{ stock: StockBrowser }, { server: Server }>({
  server: newServer('serve'),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async stock({}, use, info) {
    const driver = STOCK_BROWSERS[info.project.name](info.outputPath());
    try {
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      const stock = new StockBrowser(driver);
      await use(stock);
      if (info.errors.length > 0) writeFileSync(info.outputPath('failed.png'), await driver.takeScreenshot(), 'base64');
      expect(await stock.loggedErrors()).toEqual([]);
    } finally {
      await driver.quit();
    }
  },
});

function onDisk(name: string, content: string) {
  writeFileSync(test.info().outputPath(name), content);
  return test.info().outputPath(name);
}

async function downloaded(server: Server, name: string) {
  const response = await fetch(`${server.url}/download/chessdrills-practice.html`);
  return pathToFileURL(onDisk(name, await response.text())).href;
}

async function signUp(stock: StockBrowser, name: string) {
  await stock.fill('#username', name);
  await stock.fill('[name=password]', `${PASSWORD}\n`);
}

async function playEachDrill(stock: StockBrowser) {
  await stock.goTo('/drill/level/1');
  await stock.click('Start the drill');
  await stock.count();

  await stock.goTo('/drill/board');
  await stock.hear('Question 1 of 3');
  await stock.type('99\n');
  await stock.hear('You missed');

  await stock.goTo('/drill/hanging');
  await stock.hear('Question 1 of 10');
  await stock.type('n\n');
  await stock.hear(/Perfect|Missed/);

  await stock.goTo('/drill/result');
  await stock.click('Start');
  await stock.hear('How did the game end?');
  await stock.type('w\n');
  await stock.hear(/Right. 2 points|Wrong. 0 points/);
  await stock.see(/decided|lost the game|gave up the win/, 'app-ending-review');

  await stock.goTo('/openings/review');
  await stock.see('Your move as White');
  await stock.drag('e2', 'e4');
  await stock.hear(/e4 (is|was) right/);
}

test('a new player signs up, learns, plays ranked, sees their progress and moves on the board', async ({
  stock,
  server,
}) => {
  test.slow();
  await stock.open(server.url);
  await stock.click('Start training');
  await signUp(stock, 'Newcomer');
  await stock.click('Levels and more');
  await stock.see('Direct attackers');
  await stock.open(`${server.url}/drill/level/1`);
  await stock.click('Start the drill');
  for (let question = 0; question < 10; question++) await stock.count();
  await stock.see('10 of 10');

  await stock.click('Home');
  await stock.click('Become a member');
  await stock.see('Membership', 'h1');
  await stock.click('Become a member');
  await stock.click('Play ranked');
  await stock.click('Start the clock');
  await stock.hear('Count ');
  await stock.type('999999\n');
  await stock.hear('Off by');

  await stock.open(`${server.url}/progress`);
  await stock.see('11 answers');
  await stock.click('Rankings');
  await stock.see('29 more answers');
  await stock.open(`${server.url}/board`);
  await stock.see('Flip');
  await stock.drag('g1', 'f3');
  await stock.see('Nf3', 'app-move-list');
});

test('from a file, every drill plays, and a second download leads to the results', async ({ stock, server }) => {
  test.slow();
  const first = await downloaded(server, 'app.html');
  await stock.open(first);
  await playEachDrill(stock);
  await stock.open(first);
  await stock.see('Your results are on this device');

  const second = await downloaded(server, 'app(1).html');
  if (test.info().project.name === 'webkit') {
    // Its files share one storage. Under WebDriver it browses privately, and so cannot keep a library.
    await stock.open(`${second}#/backup`);
    return stock.see('with 5 results');
  }
  await stock.open(second);
  await stock.see('Practised before?');
  await stock.clickToOtherTab('Open app.html');
  await stock.see('with 5 results');
  await stock.click('Export to a file');
  const exported = () => readdirSync(test.info().outputPath()).filter((name) => /\.(json|part)$/.test(name));
  await expect.poll(exported).toEqual([expect.stringMatching(/json$/)]);
  await stock.open(`${second}#/backup`);
  await stock.fill('[type=file]', test.info().outputPath(exported()[0]));
  await stock.see('Imported 5 results.');

  await stock.goTo('/libraries');
  await stock.see('Master games');
  await stock.fill('[type=file]', onDisk('Club night.pgn', masterGames(4)));
  await stock.see('Added 4 games');
  await stock.click('Join');
  await signUp(stock, 'Filer');
  await stock.see('Added 5 results to your account.');
});

test('in place, every drill plays, and the results follow a sign-up', async ({ stock, server }) => {
  test.slow();
  await stock.open(`${server.url}/practice/`);
  await playEachDrill(stock);
  await stock.goTo('/home');
  // Firefox is set to answer its prompt with a yes.
  if (test.info().project.name === 'firefox') await stock.see('This browser has agreed to keep your results');
  // WebKit leaves at once, and keeps the page for Back while it is reading the storage.
  await stock.open(`${server.url}/sign-up`);
  await signUp(stock, 'Trier');
  await stock.see('5 practice results came with you.');
});
