import { Mailbox } from '../support/mailbox';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { test as base, expect } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';
import { Server, START_TIMEOUT } from '../support/browser/server';

const NEW_PASSWORD = 'rook takes queen';

/** A server of its own, which sends mail and has no operator yet. */
const test = base.extend<object, { mailing: { server: Server; mailbox: Mailbox } }>({
  mailing: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const mailbox = new Mailbox();
      const settings = await mailbox.open();
      const server = new Server('serve', (url) => ({ ...settings, PUBLIC_URL: url }));
      try {
        await server.startWithGames();
        await use({ server, mailbox });
      } finally {
        await server.dispose();
        await mailbox.close();
      }
    },
    { scope: 'worker', timeout: START_TIMEOUT },
  ],
  baseURL: ({ mailing }, use) => use(mailing.server.url),
});

test.use({ expectedFailures: /status of 4\d\d/ });

test('a player confirms an address, forgets the password, and resets it by mail', async ({
  page,
  player,
  mailing: { mailbox },
}) => {
  const username = await player.signUp();
  const address = `${username}@example.org`;
  async function mailedLink(subject: RegExp) {
    await expect.poll(() => mailbox.to(address, subject)).toHaveLength(1);
    return mailbox.to(address, subject)[0]!.link;
  }

  await page.goto('/account');
  await expect(page.getByLabel('E-mail address')).toBeEmpty();
  // As the membership page leaves it, when it offers the address that was given at payment.
  await page.evaluate((email) => history.replaceState({ ...history.state, email }, ''), address);
  await page.reload();
  await expect(page.getByLabel('E-mail address')).toHaveValue(address);
  await page.getByRole('textbox', { name: 'Your password' }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Not confirmed')).toBeVisible();

  await page.goto(await mailedLink(/Confirm/));
  await expect(page.getByRole('heading', { name: 'Address confirmed' })).toBeVisible();
  await page.getByRole('link', { name: 'Go to your account' }).click();
  await expect(page.getByText('Confirmed', { exact: true })).toBeVisible();

  await page.getByRole('button', { name: `Menu for ${username}` }).click();
  await page.getByRole('button', { name: 'Sign out', exact: true }).click();
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await page.getByLabel('Name or e-mail address').fill(address);
  await expectAccessibleAtBothSizes(page, 'forgot password');
  await page.getByRole('button', { name: 'Mail me a link' }).click();
  await expect(page.getByRole('heading', { name: 'Check your mail' })).toBeVisible();

  const link = await mailedLink(/Reset/);
  await page.goto(link);
  await expect(page.getByLabel('Name')).toHaveValue(username);
  await expectAccessibleAtBothSizes(page, 'reset password');
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/home');

  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'That link did not work' })).toBeVisible();
});

test('a player ends a session, changes the password, and deletes the account', async ({ page, player, request }) => {
  const username = await player.signUp();
  const headers = { 'user-agent': 'Android Firefox/140.0' };
  await expect(await request.post('/api/v1/sessions', { data: { username, password: PASSWORD }, headers })).toBeOK();
  const dialog = page.getByRole('dialog');

  await page.goto('/account');
  const menu = page.getByRole('button', { name: `Menu for ${username}` });
  await expect(page.getByRole('row', { name: 'This one' })).toBeVisible();
  await menu.press('Enter');
  await expect(page.getByRole('link', { name: 'My libraries' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(menu).toHaveAttribute('aria-expanded', 'false');
  await expectAccessibleAtBothSizes(page, 'account');

  await page.getByRole('button', { name: 'End the session in Firefox on Android' }).click();
  await expect(page.getByRole('rowheader')).toHaveCount(1);
  expect((await request.get('/api/v1/record')).status()).toBe(401);

  await page.getByRole('button', { name: 'Change password' }).click();
  await dialog.getByLabel('Current password').fill('not the password');
  await dialog.getByLabel('New password').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('not your current password');
  await dialog.getByLabel('Current password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download your data' }).click(),
  ]);
  expect(await download.failure()).toBeNull();

  await page.getByRole('button', { name: 'Delete account' }).click();
  await expect(dialog).toContainText('A subscription is cancelled');
  await dialog.getByLabel('Password').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/');
  await player.signUp({ username });
});

test('the first operator’s link works once, and leads to the console', async ({ page, mailing: { server } }) => {
  const [link] = await server.links('/first-operator');
  async function create(username: string) {
    await page.goto(link!);
    await page.getByLabel('Name').fill(username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
  }
  await create('First operator');
  await expect(page).toHaveURL('/console');
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Console' })).toBeVisible();
  await create('Second operator');
  await expect(page.getByRole('alert')).toContainText(/link/i);
});

test('a newcomer gives a recovery address at sign-up, and is mailed its link', async ({
  page,
  mailing: { mailbox },
}) => {
  await page.goto('/sign-up');
  await page.getByLabel('Name', { exact: true }).fill('Vera');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('E-mail address (optional)').fill('vera@example.org');
  await expectAccessibleAtBothSizes(page, 'sign-up with an address');
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page.getByText('To confirm vera@example.org')).toBeVisible();
  await expect.poll(() => mailbox.to('vera@example.org', /Confirm/)).toHaveLength(1);
});
