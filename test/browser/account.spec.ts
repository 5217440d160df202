import type { Page } from '@playwright/test';
import { expect, test } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';

test.use({ expectedFailures: /status of 4\d\d/ });

async function submit(page: Page, username: string, password = PASSWORD) {
  await page.getByLabel('Name').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

test('signing out, a taken name, a wrong password, and signing in to the page that was wanted', async ({
  page,
  player,
}) => {
  const username = await player.signUp();
  await page.goto('/preferences');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('link', { name: 'Start training' }).click();
  await submit(page, username);
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveAttribute('aria-invalid', 'true');

  await page.goto('/membership');
  await submit(page, username, 'not the password');
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await submit(page, username);
  await expect(page).toHaveURL('/membership');
});

test('a session that ends in mid-play leads to sign-in, and back to the typed answer', async ({
  page,
  player,
  drill,
}) => {
  const username = await player.signUp();
  await page.goto('/drill/level/2');
  await drill.type(1);
  await player.call('DELETE', '/sessions/current');
  await page.keyboard.press('Enter');
  await submit(page, username);
  await expect(page).toHaveURL('/drill/level/2');
  await expect(drill.squares.last()).toHaveAccessibleName(/White \d, Black \d/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Off by 1' })).toBeVisible();
});

test('markup in a name stays text', async ({ page, player }) => {
  const username = await player.signUp({ username: '<b>Bold</b><img src=x>&amp;', member: true });
  await player.answerWell(30, { lists: 'blitz' });
  await page.goto('/home');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(username);
  await page.goto('/rankings/blitz');
  await expect(page.getByRole('rowheader', { name: username })).toBeVisible();
  await expect(page.locator('b, img[src=x]')).toHaveCount(0);
});
