import { readFileSync } from 'node:fs';
import { expectAccessibleAtBothSizes } from './support/checks';
import { expect, test } from './support/fixtures';

// All that need the demo's history share this file, and with it a server.

test.describe(() => {
  test.use({ expectedFailures: /status of 4\d\d/ });

  test('a demo link signs in once, among players labelled as simulated', async ({ page, demo }) => {
    const [link] = await demo.links('/sign-in/link');
    await page.goto(link);
    await expect(page).toHaveURL(`${demo.url}/home`);

    await page.getByRole('link', { name: 'Rankings' }).click();
    const players = page.getByRole('rowheader');
    await expect(players.nth(5)).toBeVisible();
    await expect(players.filter({ hasNotText: 'simulated' })).toHaveCount(0);

    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'That link did not work' })).toBeVisible();
  });
});

test('a long list comes a page at a time', async ({ page, demo }) => {
  await page.route('**/api/v1/rankings/*', (route) =>
    route.continue({ url: route.request().url().replace(/\?|$/, '?pageSize=5&') }),
  );
  await page.goto(`${demo.url}/rankings/blitz`);
  const ranks = page.locator('tbody .rank');
  await expect(ranks).toHaveCount(5);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(ranks).toHaveText(Array.from({ length: 10 }, (_, index) => String(index + 1)));
});

test('from the demo’s link, an analyst asks what if, follows a member, exports and verifies', async ({
  page,
  demo,
}) => {
  const [link] = await demo.links('/sign-in/link\\?next=/console/replay');
  await page.goto(link);
  await page.getByRole('button', { name: 'Double it' }).click();
  const compared = page.getByRole('table', { name: 'The what-if beside the real table' });
  await expect(compared).toContainText(/Up \d/);
  await expectAccessibleAtBothSizes(page, 'a what-if');

  const today = await compared.innerText();
  await page.getByRole('slider').fill('100');
  await expect.poll(() => compared.innerText()).not.toBe(today);
  await expect(page.locator('app-replayed-table')).toHaveAttribute('aria-busy', 'false');
  const then = await compared.innerText();
  await page.reload();
  await expect.poll(() => compared.innerText()).toBe(then);

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'This table as CSV' }).click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(then.match(/Sim \w+/)![0]);

  const tab = (name) => page.getByRole('navigation', { name: 'Replay' }).getByRole('link', { name }).click();
  await tab('History');
  await page.getByRole('searchbox').fill('batt');
  await page.getByRole('link', { name: 'Sim Battery' }).click();
  await expect(page.getByText('A dashed line is a reset.')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'a history');

  await tab('Answers');
  await expect(page.getByRole('rowheader', { name: /^Pin/ })).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'answers across members');

  await tab('Verify');
  await page.getByRole('button', { name: 'Verify now' }).click();
  await expect(page.getByText(/^\s*No differences in/)).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'a verification');
});
