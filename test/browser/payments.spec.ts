import type { Page } from '@playwright/test';
import { Mailbox } from '../support/mailbox';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { test as base, expect } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';
import { START_TIMEOUT } from '../support/browser/server';
import { Shop } from '../support/browser/shop';

const test = base.extend<object, { shop: Shop }>({
  shop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const mailbox = new Mailbox();
      const shop = new Shop(await mailbox.open());
      try {
        await shop.open();
        await use(shop);
      } finally {
        await shop.close();
        await mailbox.close();
      }
    },
    { scope: 'worker', timeout: START_TIMEOUT },
  ],
  baseURL: ({ shop }, use) => use(shop.server.url),
});

test.use({ expectedFailures: /status of (403|503)/ });

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();
const ownId = async (player) => (await player.call('GET', '/sessions/current')).account.id;

async function buy(page: Page, plan: string, cents: number, how = 'Pay by card') {
  await page.goto('/membership');
  await press(page, `Buy ${plan}`);
  await expect(heading(page, `Pay ${cents} cents`)).toBeVisible();
  await press(page, how);
}

test('an operator writes a policy, which a buyer can read before checkout', async ({ page, player, shop }) => {
  await shop.server.signInOperator(page.request);
  await page.goto('/console/billing');
  await page.getByRole('link', { name: 'write them' }).click();
  await page
    .getByRole('textbox', { name: 'Refunds' })
    .fill('# Within 14 days\nAsk, and <b>we</b> refund.\n\nAfter that, no.');
  await press(page, 'Publish Refunds');
  await expect(page.getByRole('contentinfo').getByRole('link', { name: 'Refunds' })).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'policies');
  const source = page.waitForEvent('download');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Source code' }).click();
  expect((await source).suggestedFilename()).toBe('chessdrills-source.tar.gz');

  await player.signUp();
  await page.goto('/membership');
  await page.getByRole('main').getByRole('link', { name: 'Refunds' }).click();
  await expect(heading(page, 'Within 14 days')).toBeVisible();
  await expect(page.getByText('Ask, and <b>we</b> refund.', { exact: true })).toBeVisible();
});

test('a yearly member goes on to a lifetime, paid by a bank debit', async ({ page, player, shop: { stripe } }) => {
  await player.signUp();
  await page.goto('/membership');
  stripe.down = true;
  await press(page, 'Buy yearly');
  await expect(page.getByRole('alert')).toContainText('The payment service cannot be reached');
  stripe.down = false;

  await buy(page, 'yearly', 1000);
  await expect(page.getByText(/Your yearly subscription renews on .*, for \$10\./)).toBeVisible();
  await page.getByRole('link', { name: 'Use it for recovery' }).click();
  await expect(page.locator('input[type=email]')).toHaveValue('buyer@example.org');

  await buy(page, 'lifetime', 2500, 'Pay by bank debit');
  await expect(heading(page, 'Your payment is on its way')).toBeVisible();
  const customer = stripe.customerOf(await ownId(player));
  stripe.settle(customer, 'succeeded');
  await expect(page.getByText('You are a member for life.')).toBeVisible();
  await expect.poll(() => stripe.running(customer)).toEqual([]);
});

test('an operator sees a failed payment, and extends the membership', async ({ page, player, shop }) => {
  const username = await player.signUp();
  await buy(page, 'monthly', 100);
  await expect(heading(page, 'You are a member')).toBeVisible();
  shop.stripe.endPeriod(shop.stripe.customerOf(await ownId(player)), 'failed');
  await page.goto('/membership?from=portal');
  await expect(page.getByText('Your last payment failed. You stay a member until')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'a failed renewal');
  await page.goto('/home');
  await expect(page.getByRole('status').filter({ hasText: 'Your last payment failed.' })).toBeVisible();

  await shop.server.signInOperator(page.request);
  await expect
    .poll(async () => (await player.call('GET', '/admin/billing/payments?status=failed')).payments)
    .toHaveLength(1);
  await page.goto('/console/billing');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Failed');
  const rows = page.getByRole('table', { name: 'Payments' }).getByRole('row');
  await expect(rows).toHaveText([/Member/, new RegExp(`${username}.*Monthly.*\\$1.*Failed`)]);
  await expectAccessibleAtBothSizes(page, 'billing');

  await page.getByRole('link', { name: username }).click();
  await press(page, 'Extend');
  await page.getByRole('dialog').getByRole('button', { name: 'Extend' }).click();
  await expect(page.locator('app-billing-timeline')).toContainText(/granted 30 days more.*payment of \$1.00 failed/);
  await expectAccessibleAtBothSizes(page, 'a member’s billing');

  shop.stripe.down = true;
  await press(page, 'Check with Stripe');
  await expect(page.getByRole('alert')).toContainText('Stripe cannot be reached.');
  shop.stripe.down = false;
});

// It moves the server's clock, so it comes last.
test('a player is refused ranked play, buys, is ranked, cancels, and leaves the lists with the record kept', async ({
  page,
  player,
  drill,
  shop,
}) => {
  test.slow();
  const username = await player.signUp();
  const ownRow = page.getByRole('row', { name: `${username} you` });
  await player.answerRightly(10, { lists: 'none' });

  await test.step('be refused, and see where the practice would rank', async () => {
    await page.goto('/drill/ranked');
    await drill.enter('Start the clock');
    await expect(page.getByRole('alert')).toContainText('Only members are ranked');
    await page.getByRole('link', { name: 'Become a member' }).click();
    await expect(page.getByText('#1 of 1')).toHaveCount(2);
    await expect(page.getByRole('button', { name: /^Buy/ })).toHaveCount(3);
    await expectAccessibleAtBothSizes(page, 'the plans');
  });

  await test.step('buy, and play ranked', async () => {
    await buy(page, 'monthly', 100);
    await page.getByRole('link', { name: 'Play ranked' }).click();
    await drill.enter('Start the clock');
    await drill.answer();
    await page.goto('/home');
    await player.answerWell(29, { lists: 'both' });
    await page.goto('/rankings');
    await expect(ownRow).toBeVisible();
  });

  await test.step('cancel', async () => {
    await page.goto('/membership');
    await press(page, 'Manage billing');
    await press(page, 'Cancel subscription');
    await expect(page.getByText(/is cancelled\. It ends on .*, and you will not be charged again/)).toBeVisible();
  });

  await test.step('leave the lists when the period ends, though no webhook says so', async () => {
    await page.goto('about:blank');
    await shop.skipDays(31);
    await player.call('POST', '/sessions', { username, password: PASSWORD });
    await page.goto('/rankings');
    await expect(page.getByText('Only members are listed.')).toBeVisible();
    await expect(ownRow).toBeHidden();
  });

  await test.step('come back, and find the record', async () => {
    await buy(page, 'lifetime', 2500);
    await expect(heading(page, 'You are a member')).toBeVisible();
    await page.goto('/rankings');
    await expect(ownRow.getByRole('cell').last()).toHaveText('30');
  });
});
