import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { Player } from '../support/browser/player';

test.use({ expectedFailures: /status of 4\d\d/, permissions: ['clipboard-read', 'clipboard-write'] });

test('an operator finds a member, renames and suspends them, and lets them back in by a link', async ({
  page,
  request,
  server,
}) => {
  const rude = await new Player(request).signUp({ username: '<i>Rude</i><img src=x>' });
  await server.signInOperator(page.request);
  const dialog = page.getByRole('dialog');
  const heading = page.getByRole('heading', { level: 1 });
  const open = (label: string) => page.getByRole('button', { name: `${label}…` }).click();
  async function confirm() {
    await dialog.getByLabel('Reason').fill('For the test');
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  }

  await test.step('search', async () => {
    await page.goto('/console/members');
    await page.getByRole('searchbox').fill('no such name');
    await expect(page.getByText('No member matches.')).toBeVisible();
    await page.getByRole('searchbox').fill('<I>rude');
    await expect(page.getByRole('rowheader')).toHaveText([rude]);
    await expectAccessibleAtBothSizes(page, 'members');
    await page.getByRole('link', { name: rude }).click();
    await expect(heading).toHaveText(rude);
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('<I>rude');
    await page.getByRole('link', { name: rude }).click();
  });

  await test.step('rename, give a role and suspend', async () => {
    await open('Rename');
    await dialog.getByLabel('New name').fill('Well mannered');
    await confirm();
    await expect(heading).toHaveText('Well mannered');
    await open('Change roles');
    await dialog.getByLabel('Analyst').check();
    await confirm();
    await expect(page.getByText('player, analyst')).toBeVisible();
    await open('Suspend');
    await confirm();
    await expect(page.getByRole('button', { name: 'Restore…' })).toBeVisible();
  });

  await test.step('end their sessions, and issue a link', async () => {
    await open('End all sessions');
    await confirm();
    await expect(page.getByText('Not signed in anywhere.')).toBeVisible();
    await open('Reset password');
    await confirm();
    await page.getByRole('button', { name: 'Copy link' }).click();
    await expect(page.getByText('Copied.')).toBeVisible();
    await expectAccessibleAtBothSizes(page, 'member');
  });

  await test.step('the member uses it, and is told of the suspension', async () => {
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await page.getByLabel('New password').fill('a fresh start');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/home');
    await page.getByRole('status').filter({ hasText: 'suspended' }).getByRole('link', { name: 'your account' }).click();
    await expect(page.getByText('This site does not send mail.')).toBeVisible();
    await page.setViewportSize({ width: 375, height: 667 });
    await page.getByRole('button', { name: 'Menu for Well mannered' }).click();
    await expect(page.getByRole('link', { name: 'Preferences' })).toBeInViewport({ ratio: 1 });
    await page.goto('/forgot-password');
    await expect(page.getByRole('heading', { name: 'Ask an operator' })).toBeVisible();
  });
});
