import { readFileSync } from 'node:fs';
import { expectAccessibleAtBothSizes } from './support/checks';
import { expect, test } from './support/fixtures';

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
