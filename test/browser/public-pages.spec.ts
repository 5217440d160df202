import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

const NAJDORF = 'Sicilian Defense: Najdorf Variation';
const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor reads the front page, a drill, a lesson, an opening and the daily challenge', async ({ page }) => {
    await page.goto('/');
    // At once, and not after the wait for an app that will never come.
    expect(await heading(page, 'See every attacker. And every defender.').isVisible()).toBe(true);
    await page.getByRole('link', { name: /^Safe or not/ }).click();
    await page.getByRole('link', { name: /One capture/ }).click();
    await expect(page.getByRole('img', { name: /^White: king g1/ }).first()).toBeVisible();
    await page.getByText('Show the answer').first().click();
    await expect(page.getByText('It is not safe.').first()).toBeVisible();
    await link(page, 'Openings').click();
    await link(page, 'Sicilian Defense').click();
    await link(page, NAJDORF).click();
    await expect(page.getByText('ECO B90')).toBeVisible();
    await link(page, 'Daily challenge').click();
    await expect(page.getByRole('heading', { name: '5 questions' })).toBeVisible();
  });
});

test('what the server writes passes axe, and shows if the app does not start', async ({ page }) => {
  await page.route('/main-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  for (const path of ['/', '/lessons/pin', '/daily']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectAccessibleAtBothSizes(page, path);
  }
});

test('with JavaScript on, the pages keep their words and tags, and lead on to playing', async ({ page, baseURL }) => {
  const canonical = page.locator('link[rel=canonical]');
  const description = page.locator('meta[name=description]');
  await page.goto('/drills/openings');
  await expect(page.locator('#stand-in')).toHaveCount(0);
  await expect(heading(page, 'Openings')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'a drill’s page');

  await page.evaluate(() => Object.assign(window, { isSameLoad: true }));
  await link(page, 'Lessons').click();
  await page.getByRole('link', { name: /Released pins/ }).click();
  await expect(page).toHaveTitle('Released pins · Chess Drills');
  await expect(canonical).toHaveAttribute('href', `${baseURL}/lessons/releasedPin`);
  await link(page, 'Daily challenge').click();
  await link(page, 'Named openings').click();
  await link(page, 'Sicilian Defense').click();
  await link(page, NAJDORF).click();
  await expect(page).toHaveTitle(`${NAJDORF} · Chess Drills`);
  await expect(canonical).toHaveAttribute('href', `${baseURL}/openings/named/sicilian-defense-najdorf-variation`);
  await expect(description).toHaveAttribute('content', /ECO B90/);
  await expectAccessibleAtBothSizes(page, 'an opening’s page');

  await link(page, 'Study it').click();
  await expect(heading(page, 'Create an account')).toBeVisible();
  await expect(canonical).toHaveCount(0);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  expect(await page.evaluate(() => 'isSameLoad' in window)).toBe(true);
  await page.getByLabel('Name', { exact: true }).fill('Miguel');
  await page.getByLabel('Password', { exact: true }).fill('poisoned pawn');
  // This site sends no mail.
  await expect(page.getByLabel('E-mail address')).toHaveCount(0);
  await page.getByRole('button', { name: 'Create account' }).click();
  await page.getByRole('button', { name: new RegExp(`^Study ${NAJDORF}, 1.*a6, As Black`) }).click();
  await expect(page).toHaveURL(/\/openings\/review/);
});

test.describe('an unknown opening', () => {
  test.use({ expectedFailures: /status of 404/ });

  test('is a 404, with the app’s page for that', async ({ page }) => {
    expect((await page.goto('/openings/named/none'))?.status()).toBe(404);
    await expect(page.locator('app-not-found-page')).toContainText('Off the board');
    await expect(page).toHaveTitle('Page not found · Chess Drills');
  });
});
