import type { Page, Route } from '@playwright/test';
import { masterGames } from '../../packages/chess/test/master-games';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';
import { download, exportOf, PracticeApp, twoRepertoires } from '../support/browser/practice';

test.use({ expectedFailures: /status of 40[14]|net::ERR_FAILED/, lateRoutes: true });

const downloaded = async (page: Page) =>
  new PracticeApp(page, await download(page, test.info().outputPath('app.html')));
const salesLinks = (page: Page) => page.getByRole('link', { name: /Join|Become a member/ });

/** A request reaches the server, and its reply is lost. */
async function loseReply(page: Page, path: string, nth = 1) {
  let seen = 0;
  await page.route(`**/api/v1/app${path}`, async (route) => {
    if (++seen !== nth) return route.fallback();
    await route.fetch();
    await route.abort();
  });
}

test('a good run leads to joining, and each step that is cut off and repeated counts once', async ({
  page,
  player,
}) => {
  test.slow();
  const app = await downloaded(page);
  await app.import({ ...exportOf(240), repertoires: twoRepertoires() });
  await app.startCounting();
  for (let question = 0; question < 10; question++) await app.count();
  await expect(page.getByText(/At this pace you would be ranked about \d+(st|nd|rd|th)/)).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'an invitation');
  await page.getByRole('link', { name: 'Join, and bring your results' }).click();
  await expectAccessibleAtBothSizes(page, 'joining');

  const cutOff = () => expect(page.getByRole('alert')).toContainText('cannot be reached');
  await loseReply(page, '/accounts');
  await loseReply(page, '/results', 2);
  await loseReply(page, '/openings/uploads?*');
  await app.submitName('Persistent');
  await cutOff();
  await page.reload();
  const username = await app.join('Persistent');
  await cutOff();
  await expect(page.getByText('150 results and 2 repertoires to upload')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'an upload that broke off');
  await app.submitPassword(PASSWORD);
  await expect(page.getByText(/^1 repertoire to upload/)).toBeVisible();
  await cutOff();
  await page.reload();
  await app.submitPassword(PASSWORD);
  await expect(page.getByText('Nothing is waiting to be uploaded.')).toBeVisible();
  await player.call('POST', '/sessions', { username, password: PASSWORD });
  expect((await player.call('GET', '/progress')).answers).toBe(250);
  expect((await player.call('GET', '/keys')).keys).toHaveLength(1);
  expect((await player.call('GET', '/openings/repertoires')).repertoires).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ isUpload: false }),
      expect.objectContaining({ name: 'Šach & Caro', colour: 'black' }),
    ]),
  );
  expect((await player.call('GET', '/openings/repertoires')).repertoires).toHaveLength(2);

  await app.open('/home');
  await expect(salesLinks(page)).toHaveText(['Become a member']);
  const upload = async (library: string) => {
    await page.getByRole('group', { name: library }).getByRole('button', { name: 'Upload to my account' }).click();
    await app.submitPassword(PASSWORD);
  };
  await app.open('/libraries');
  await app.choose('Mine.pgn', masterGames(4));
  await loseReply(page, '/libraries/*/parts/0');
  await upload('Mine');
  await cutOff();
  await page.reload();
  await upload('Mine');
  await expect(page.getByText('Your account has this library, with 4 games.')).toBeVisible();
  const { libraries, imports } = await player.call('GET', '/libraries');
  expect([...libraries, ...imports]).toMatchObject([{ name: 'Mine', games: 4 }]);

  await test.step('a library that was deleted on the site goes again', async () => {
    await player.call('DELETE', `/libraries/${libraries[0].id}`);
    await upload('Mine');
    await expect.poll(async () => (await player.call('GET', '/libraries')).libraries).toMatchObject([{ games: 4 }]);
    await expect(page.getByLabel('Password', { exact: true })).toBeHidden();
  });

  await test.step('a library that the site refuses is not called uploaded', async () => {
    const tags = Array.from({ length: 201 }, (_, index) => `[Tag${index} "x"]\n`).join('');
    await app.choose('Overtagged.pgn', `${tags}\n1. e4 e5 *`);
    await upload('Overtagged');
    await expect(page.getByRole('alert')).toContainText('The site did not take this library.');
  });
});

test('tabs keep in step, and one account’s results go to no other unasked', async ({ page, context, player }) => {
  const app = await downloaded(page);
  await app.import({ ...exportOf(3), repertoires: twoRepertoires().slice(1) });
  const first = await app.join();
  await expect(page.getByText('Added 3 results and 1 repertoire to your account.')).toBeVisible();
  await app.import(exportOf(2));

  // The other tab's request for the summary is under way as this one forgets the key.
  const other = new PracticeApp(await context.newPage(), page.url().split('#')[0]);
  const held = new Promise<Route>((hold) => void other.page.route('**/app/summary', hold, { times: 1 }));
  await other.open('/home');
  const request = await held;
  await app.open('/account');
  await app.button('Forget my key').click();
  await expect(other.page.getByRole('link', { name: 'Join Chess Drills' })).toBeVisible();
  await Promise.all([other.page.waitForResponse('**/app/summary'), request.continue()]);
  await app.open('/preferences');
  await page.getByText('Dark', { exact: true }).click();
  await expect(other.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await other.page.reload();
  await expect(other.page.getByRole('link', { name: 'Join Chess Drills' })).toBeVisible();

  await app.import(exportOf(4));
  const second = await app.join();
  await expect(page.getByText('Added 4 results to your account.')).toBeVisible();
  await expect(other.page.getByRole('heading', { name: second })).toBeVisible();
  await expect(page.getByRole('heading', { name: `Done here as ${first}` })).toBeVisible();
  await expect(page.getByText('also has 5 results and 1 repertoire')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'another account’s results');

  await player.call('POST', '/sessions', { username: second, password: PASSWORD });
  const known = exportOf(2);
  await player.call('POST', '/progress/results', { results: known.results.map(({ result }) => result) });
  await app.button(/^That was me/).click();
  await app.import(known);
  await app.open('/account');
  await app.submitPassword(PASSWORD);
  await expect(
    page.getByText('Added 5 results and 1 repertoire to your account. It had 2 results already.'),
  ).toBeVisible();
  expect((await player.call('GET', '/progress')).answers).toBe(11);
});

test('a key from the site personalises a copy, until it is revoked', async ({ page, context, player }) => {
  const app = await downloaded(await context.newPage());
  const username = await player.signUp({ member: true });
  await player.answerWell(30, { lists: 'normal' });
  await page.goto('/home');
  await page.getByRole('link', { name: 'Practice app' }).click();
  await page.getByRole('button', { name: 'Get a key' }).click();
  const key = await page.getByLabel('Your new key').inputValue();
  await expectAccessibleAtBothSizes(page, 'a new key');

  await app.open('/account');
  await app.page.getByText('I have a key').click();
  await app.page.getByLabel('Key', { exact: true }).fill(` ${key}\n`);
  await app.button('Personalise this copy').click();
  await expect(app.page.getByRole('heading', { name: username })).toBeVisible();
  await app.open('/home');
  await expect(app.page.getByRole('group', { name: 'Normal list' })).toContainText(/Rank \d+ of/);
  await expect(salesLinks(app.page)).toHaveCount(0);

  await page.getByRole('button', { name: /^Revoke/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText('The key is revoked.')).toBeVisible();
  await app.page.reload();
  await expect(app.page.getByRole('alert')).toContainText('key has been revoked');
  await expect(app.page.getByRole('link', { name: 'Join Chess Drills' })).toBeVisible();
});

test('a registration from version 0.1 carries on, and another site’s key is not used', async ({ page }) => {
  const app = await downloaded(page);
  const username = await app.join();
  await app.import(exportOf(7));
  const storeAs = async (facts: object) => {
    await page.evaluate(async (facts) => {
      const read = (request: IDBRequest) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await read(indexedDB.open('chess-drills-practice'));
      const settings = database.transaction('settings', 'readwrite').objectStore('settings');
      const { key, summary } = await read(settings.get('registration'));
      delete summary.id;
      settings.clear();
      settings.put({ key, summary, ...facts }, 'registration');
      await new Promise((done) => (settings.transaction.oncomplete = done));
    }, facts);
    await page.reload();
    await app.open('/account');
  };

  await storeAs({ uploadedThrough: 4 });
  await expect(page.getByRole('heading', { name: username })).toBeVisible();
  await app.submitPassword(PASSWORD);
  await expect(page.getByText('Added 3 results to your account.')).toBeVisible();
  await app.expectResults(7);

  await storeAs({ uploadedThrough: 0, site: 'https://other.example' });
  await expect(page.getByRole('heading', { name: 'Join Chess Drills' })).toBeVisible();
});

test('three wrong passwords turn the registration off, and a network failure is not one', async ({ page, player }) => {
  const app = await downloaded(page);
  const username = await app.join();
  await app.import(exportOf(7));
  await app.open('/account');
  const fail = async (message: string) => {
    await app.submitPassword('not the password');
    await expect(page.getByRole('alert')).toContainText(message);
  };

  await fail('2 tries are left');
  await page.route('**/app/sign-ins', (route) => route.abort(), { times: 1 });
  await fail('cannot be reached');
  await fail('One try is left');
  await fail('no longer registered');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Join Chess Drills' })).toBeVisible();
  await app.expectResults(7);
  await player.call('POST', '/sessions', { username, password: PASSWORD });
  expect((await player.call('GET', '/keys')).keys).toEqual([]);
});

test('what is done in “try it now” follows an ordinary sign-up', async ({ page, player, server }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Try it now' }).click();
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
  const app = new PracticeApp(page, `${server.url}/practice/`);
  await app.startCounting();
  await app.count();
  await app.import({ ...exportOf(0), repertoires: twoRepertoires() });

  await page.goto('/sign-up');
  await page.getByLabel('Name', { exact: true }).fill(`trier-${Date.now()}`);
  await app.submitPassword(PASSWORD);
  await expect(page.getByText('1 practice result and 2 repertoires came with you.')).toBeVisible();
  expect((await player.call('GET', '/openings/repertoires')).repertoires).toHaveLength(2);
  expect((await player.call('GET', '/progress')).answers).toBe(1);
});

test('an operator puts a photograph in place of the puppy', async ({ page, server }) => {
  await page.goto('/about');
  await expect(page.getByRole('img', { name: /puppy/ })).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'About');

  await server.signInOperator(page.request);
  await page.goto('/console/about');
  await page.getByLabel('Photograph').setInputFiles('packages/ui/public/icon-512.png');
  await page.getByLabel('What it shows').fill('A pawn');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByText('The photograph is published.')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'the photograph’s form');
  await page.goto('/about');
  await expect(page.getByRole('img', { name: 'A pawn' })).toHaveJSProperty('naturalWidth', 512);
});
