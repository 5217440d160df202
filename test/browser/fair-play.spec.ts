import type { Locator, Page } from '@playwright/test';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { Player } from '../support/browser/player';

const NORMAL_RULES = { penaltySeconds: 30, minAnswers: 30, maxMeanError: 3 };

/** Opens an action's dialog, gives a reason, and confirms by the keyboard. */
async function act(within: Locator | Page, action: string, reason: string) {
  await within.getByRole('button', { name: `${action}…` }).click();
  const dialog = within.getByRole('dialog');
  await dialog.getByLabel('Reason').fill(reason);
  await dialog.getByLabel('Reason').press('Enter');
  await expect(dialog).toBeHidden();
}

/** A member whose script has answered enough to be flagged, and so withheld. Reading their standing updates the views. */
async function scriptedMember(member: Player) {
  const username = await member.signUp({ member: true });
  await member.answerRightly(32, { lists: 'both' });
  await expect.poll(async () => (await member.call('GET', '/rankings/normal')).own.missing).toEqual(['withheld']);
  return username;
}

test('an operator reviews a flag: strikes, undoes that, and unlists', async ({ page, request, server }) => {
  const username = await scriptedMember(new Player(request));
  await page.context().addCookies((await request.storageState()).cookies);
  await page.goto('/rankings/normal');
  const own = page.getByRole('group', { name: 'Your standing' });
  await expect(own).toContainText('off the public lists until an operator has looked');

  await page.context().clearCookies();
  await server.signInOperator(page.request);
  await page.goto('/console/flags');
  const flag = page.getByRole('region', { name: username });
  await expect(flag).toContainText('Very fast and right');
  await expect(flag).toContainText('30 of 30');
  await expect(flag).toContainText('Withheld since');
  await expectAccessibleAtBothSizes(page, 'flags');
  const recordTab = (await flag.getByRole('link', { name: username }).getAttribute('href'))!;
  await act(flag, 'Strike', '<b>Too fast</b>');
  await expect(flag).toBeHidden();

  await page.goto(recordTab);
  const normal = page.getByRole('group', { name: 'Normal list' });
  const [strikes, answers] = ['Strikes', 'Ranked answers'].map((name) => page.getByRole('region', { name }));
  await expect(normal).toContainText('Not listed yet');
  await expect(strikes).toContainText('<b>Too fast</b>');
  await act(strikes, 'Undo', 'Too hasty');
  await expect(strikes).toContainText('Undone');
  await expect(normal).toContainText('Awaiting review');
  await expect(answers.getByText('Struck', { exact: true })).toHaveCount(0);

  await answers.getByRole('table').getByRole('checkbox').first().check();
  await act(answers, 'Strike 1 selected', 'Just this one');
  await expect(answers.getByText('Struck', { exact: true })).toHaveCount(1);
  await act(page, 'Unlist', 'A script');
  await expect(normal).toContainText('Unlisted');
  await expect(strikes).toContainText('Just this one');
  await expectAccessibleAtBothSizes(page, 'record');

  await page.context().clearCookies();
  await page.context().addCookies((await request.storageState()).cookies);
  await page.goto('/rankings/normal');
  await expect(own).toContainText('An operator has taken you off the lists.');
  await expect(own).toContainText('An operator has struck 1 answer');
});

test.describe(() => {
  test.use({ expectedFailures: /status of 404/ });

  test('a member turns on a public page, which opens at its own address whatever their name', async ({
    page,
    player,
  }) => {
    const username = await player.signUp({ username: '<b>a/b%?#.js', member: true });
    await page.goto('/preferences');
    await page.getByRole('switch', { name: 'Public page' }).click();
    await page.getByRole('link', { name: 'See your page' }).click();
    await expect(page.getByText('Your page appears while')).toBeVisible();

    await player.answerWell(30, { lists: 'blitz' });
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(username);
    await expect(page.getByRole('region', { name: 'All time' })).toContainText('Blitz list');
  });
});

test('an operator previews new rules, saves them, and the list follows', async ({ page, request, server }) => {
  const member = new Player(request);
  await member.signUp({ member: true });
  await member.answerWell(30, { lists: 'both' });
  await expect.poll(async () => (await member.call('GET', '/rankings/normal')).own.rank).not.toBeNull();
  await server.signInOperator(page.request);
  await page.goto('/console/rules');
  const normal = page.getByRole('region', { name: 'Normal list' });
  await normal.getByLabel('Answers needed').fill('1000');
  await normal.getByRole('button', { name: 'Preview' }).click();
  await expect(normal).toContainText('Nobody would be on this list.');

  await normal.getByLabel('Answers needed').fill('30');
  await expect(normal.getByRole('button', { name: 'Save these rules' })).toBeHidden();
  await normal.getByLabel('Penalty').fill('12.5');
  await normal.getByLabel('Penalty').press('Enter');
  await expect(normal.getByRole('table')).toBeVisible();
  await expectAccessibleAtBothSizes(page, 'rules');
  try {
    await act(normal, 'Save these rules', 'A trial');
    await expect(page.getByRole('region', { name: 'History' })).toContainText('Penalty from 30 s to 12.5 s');
    await page.goto('/rankings/normal');
    await expect(page.getByText('12.5 s for each point of mean error')).toBeVisible();
  } finally {
    // Other tests share this server.
    await page.request.put('/api/v1/admin/rules/normal', { data: NORMAL_RULES });
  }
});
