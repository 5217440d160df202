import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';
import { OPERATOR } from '../support/browser/server';

test.use({ expectedFailures: /status of 4\d\d|ERR_FAILED/, lateRoutes: true });

const menuOf = (page: Page, username: string) => page.getByRole('button', { name: `Menu for ${username}` });
const signInLink = (page: Page) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Sign in' });

async function signIn(page: Page, username: string) {
  await page.getByLabel('Name').fill(username);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(menuOf(page, username)).toBeVisible();
}

test('signing out clears what the last person saw, in every tab', async ({ page, context, player }) => {
  test.slow();
  const next = await player.signUp();
  const last = await player.signUp();
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto('/board');
    await tab.getByLabel('Type a move').fill('Na3');
    await tab.keyboard.press('Enter');
    await tab.reload();
    await expect(tab.getByRole('main')).toContainText('Na3');
  }
  await menuOf(page, last).click();
  await page.getByRole('button', { name: 'Sign out', exact: true }).click();
  for (const tab of tabs) {
    await expect(signInLink(tab)).toBeVisible();
    expect(await tab.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain('Na3');
  }

  await signInLink(page).click();
  await signIn(page, next);
  for (const tab of tabs) {
    await expect(menuOf(tab, next)).toBeVisible();
    await tab.goto('/board');
    await expect(tab.getByLabel('Type a move')).toBeVisible();
    await expect(tab.getByRole('main')).not.toContainText('Na3');
  }
});

test('a tab that missed the change of account changes nothing, and a cancelled dialog keeps no password', async ({
  page,
  player,
}) => {
  await player.signUp();
  await page.goto('/account');
  const password = page.getByRole('dialog').getByLabel('Password');
  await page.getByRole('button', { name: 'Delete account' }).click();
  await password.fill(PASSWORD);
  await page.getByRole('dialog').getByRole('button', { name: 'Show' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Delete account' }).click();
  await expect(password).toBeEmpty();
  await expect(password).toHaveAttribute('type', 'password');

  const next = await player.signUp();
  await password.fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(menuOf(page, next)).toBeVisible();
  await expect(page).toHaveURL('/home');
});

test('an ended session says so, and gives a draft back to its writer', async ({ page, context, server }) => {
  await server.signInOperator(page.request);
  await page.goto('/console/policies');
  await page.getByLabel('Refunds').fill('Ask within a month.');
  await context.clearCookies();
  await page.getByRole('button', { name: 'Publish Refunds' }).click();
  await expect(page.getByText('Your session has ended.')).toBeVisible();
  await signIn(page, OPERATOR);
  await expect(page.getByLabel('Refunds')).toHaveValue('Ask within a month.');

  page.on('dialog', (dialog) => void dialog.accept());
  await page.goto('/account');
  const download = page.getByRole('link', { name: 'Download your data' });
  const json = { reason: 'RATE_LIMITED', detail: 'Too many.' };
  await page.route('**/account/export', (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await download.click();
  await expect(page.getByText('Nothing was downloaded. Too many.')).toBeVisible();
  await context.clearCookies();
  await download.click();
  await expect(page.getByText('Your session has ended.')).toBeVisible();
});

test('the board of an ended session waits for its owner, and so does what they play meanwhile', async ({
  page,
  context,
  player,
}) => {
  test.slow();
  const username = await player.signUp();
  const main = page.getByRole('main');
  async function play(move: string) {
    await page.getByLabel('Type a move').fill(move);
    await page.keyboard.press('Enter');
    await expect(main).toContainText(move);
  }
  async function signInAgain() {
    await signInLink(page).click();
    await signIn(page, username);
    await page.goto('/board');
  }
  // The board's code must not win the race with the news of who is here.
  await page.route('**/sessions/current', (route) => setTimeout(300).then(() => route.fallback()));
  await page.goto('/board');
  await expect(menuOf(page, username)).toBeVisible();
  await play('Na3');
  await context.clearCookies();
  await page.reload();
  await expect(page.getByLabel('Type a move')).toBeVisible();
  await expect(main).not.toContainText('Na3');
  await signInAgain();
  await expect(main).toContainText('Na3');

  await context.clearCookies();
  await page.reload();
  await play('Nh3');
  await signInAgain();
  await expect(main).toContainText('Nh3');
  await page.getByRole('button', { name: /^Open/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Earlier on this board');
});

test('an extension whose reply is lost is made once', async ({ page, player, server }) => {
  await player.signUp();
  const { id } = (await player.call('GET', '/sessions/current')).account;
  await server.signInOperator(page.request);
  const path = `/admin/members/${id}/membership`;
  const until = Date.now() + 86_400_000;
  await player.call('POST', `${path}/grant`, { until: new Date(until).toISOString() });

  await page.goto(`/console/members/${id}/membership`);
  await page.route('**/extend', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('button', { name: 'Extend' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Days').fill('30');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Try again');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  expect(JSON.stringify(await player.call('GET', path))).toContain(new Date(until + 30 * 86_400_000).toISOString());
  expect(JSON.stringify(await player.call('GET', path))).not.toContain(new Date(until + 60 * 86_400_000).toISOString());
});
