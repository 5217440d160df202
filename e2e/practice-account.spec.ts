import type { Page } from '@playwright/test';
import { masterGames } from '../packages/chess/test/master-games';
import { expectAccessibleAtBothSizes } from './support/checks';
import { expect, test } from './support/fixtures';
import { PASSWORD } from './support/player';
import { download, exportOf, PracticeApp } from './support/practice';

test.use({ expectedFailures: /status of 401|net::ERR_FAILED/, lateRoutes: true });

const downloaded = async (page: Page) =>
  new PracticeApp(page, await download(page, test.info().outputPath('app.html')));
const salesLinks = (page: Page) => page.getByRole('link', { name: /Join|Become a member/ });

test('a good run leads to joining, and an upload that is cut off and repeated counts once', async ({
  page,
  player,
}) => {
  const app = await downloaded(page);
  await app.import(exportOf(240));
  await app.startCounting();
  for (let question = 0; question < 10; question++) await app.count();
  await expect(page.getByText(/At this pace you would be ranked about \d+(st|nd|rd|th)/)).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'an invitation');
  await page.getByRole('link', { name: 'Join, and bring your results' }).click();
  await expectAccessibleAtBothSizes(page, 'joining');

  // The second batch reaches the server, and its reply is lost.
  let batches = 0;
  await page.route('**/app/results', async (route) => {
    if (++batches !== 2) return route.continue();
    await route.fetch();
    await route.abort();
  });
  const username = await app.join();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expect(page.getByText('150 results to upload')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'an upload that broke off');
  await app.submitPassword(PASSWORD);
  await expect(page.getByText('Every result on this device is on your account.')).toBeVisible();
  await player.call('POST', '/sessions', { username, password: PASSWORD });
  expect((await player.call('GET', '/progress')).answers).toBe(250);

  await app.open('/home');
  await expect(salesLinks(page)).toHaveText(['Become a member']);
  await app.open('/libraries');
  await app.choose('Mine.pgn', masterGames(4));
  await app.button('Upload to my account').click();
  await app.submitPassword(PASSWORD);
  await expect
    .poll(async () => (await player.call('GET', '/practice-libraries')).libraries)
    .toContainEqual(expect.objectContaining({ name: 'Mine', games: 4, own: true }));
});

test('a key from the home page personalises a copy, until it is revoked', async ({ page, context, player }) => {
  const app = await downloaded(await context.newPage());
  const username = await player.signUp({ member: true });
  await player.answerRightly(30, { lists: 'normal' });
  await page.goto('/home');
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

  await page.goto('/sign-up');
  await page.getByLabel('Name', { exact: true }).fill(`trier-${Date.now()}`);
  await app.submitPassword(PASSWORD);
  await expect(page.getByText('1 practice result came with you.')).toBeVisible();
  expect((await player.call('GET', '/progress')).answers).toBe(1);
});

test('an operator puts a photograph in place of the puppy', async ({ page, server }) => {
  await page.goto('/about');
  await expect(page.getByRole('img', { name: /puppy/ })).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'About');

  await server.signInOperator(page.request);
  await page.goto('/console/about');
  await page.getByLabel('Photograph').setInputFiles('practice/public/icon-512.png');
  await page.getByLabel('What it shows').fill('A pawn');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByText('The photograph is published.')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'the photograph’s form');
  await page.goto('/about');
  await expect(page.getByRole('img', { name: 'A pawn' })).toHaveJSProperty('naturalWidth', 512);
});
