import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, gzipSync, unzipSync } from 'fflate';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, newServer, test as base } from '../support/browser/fixtures';
import { PASSWORD, Player } from '../support/browser/player';

// A site of its own, as the day begins with its first start.
const test = base.extend({ server: newServer('serve', { firstStart: true }) });
// East of UTC, where the end of a UTC day falls on the next.
test.use({ expectedFailures: /status of 40[39]/, timezoneId: 'Europe/Berlin' });

const WHITE = '<b>Juniors</b>';
const [masters] = Object.values(unzipSync(readFileSync(new URL('../../data/games.zip', import.meta.url))));
const games = strFromU8(masters)
  .split(/^(?=\[Event )/m)
  .slice(1, 31)
  .map((game) => game.replace(/\[White .*/, `[White "${WHITE}"]`));
const FILE = ['[White "Careless"]\n\n1. e4 e5 2. Ke3 *\n\n', ...games, games[0]].join('');

test('an operator’s day, from the first start to the audit log', async ({ page, request, server, drill }) => {
  test.slow();
  const dialog = page.getByRole('dialog');
  const go = (name: string, within = 'Console') =>
    page.getByRole('navigation', { name: within }).getByRole('link', { name }).click();
  async function act(label: string, reason: string, fields: Record<string, string> = {}) {
    await page.getByRole('button', { name: `${label}…`, exact: true }).click();
    for (const [name, value] of Object.entries(fields)) await dialog.getByLabel(name).fill(value);
    await dialog.getByLabel('Reason').fill(reason);
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  }
  const member = new Player(request);
  await member.signUp({ username: 'Keen junior' });

  await test.step('the first-run link makes an operator, once', async () => {
    const [link] = await server.links('/first-operator');
    await page.goto(link);
    await page.getByLabel('Name').fill('Club captain');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Overview');
    const data = { username: 'Usurper', password: PASSWORD, token: link.split('#')[1] };
    expect((await request.post('/api/v1/accounts/operator', { data })).status()).toBe(403);
  });

  await test.step('import a library, read its report, and publish it', async () => {
    await go('Libraries');
    const buffer = Buffer.from(gzipSync(strToU8(FILE)));
    await page.getByLabel('Choose a file').setInputFiles({ name: 'Club games.pgn.gz', mimeType: '', buffer });
    await expect(page.getByText('30 games accepted, 1 duplicate, 1 skipped')).toBeVisible({ timeout: 60_000 });
    await expectAccessibleAtBothSizes(page, "the site's libraries");
    await page.getByRole('link', { name: 'See the report' }).click();
    await expect(page.getByRole('table', { name: 'Skipped games' })).toContainText(/3\s*2\. Ke3/);
    expect((await member.call('GET', '/practice-libraries')).libraries).toHaveLength(1);
    await act('Publish', 'For the juniors');
    await expect(page.getByRole('button', { name: 'Unpublish…' })).toBeVisible();
  });

  await test.step('drill on the new library', async () => {
    await page.goto('/libraries');
    await page.getByLabel('Positions from').selectOption({ label: 'Club games (30 games)' });
    await page.getByRole('link', { name: 'Level 1' }).click();
    await drill.enter('Start the drill');
    await drill.answer();
    await expect(page.getByText(WHITE)).toBeVisible();
  });

  await test.step('grant a membership, which opens ranked play', async () => {
    await page.goto('/console/members');
    await page.getByRole('link', { name: 'Keen junior' }).click();
    await go('Membership', 'This member');
    await act('Grant', 'Won the club prize', { 'Last day': '2099-03-05' });
    await expect(page.getByText('Until 5 Mar 2099', { exact: true })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Revoke…' })).toBeVisible();
    await member.answerRightly(2, { lists: 'both' });
  });

  await test.step('suspend, which ends it', async () => {
    await go('Account', 'This member');
    await act('Suspend', 'Shared the account');
    const refused = await request.post('/api/v1/questions', { data: { drill: 'count' } });
    expect(await refused.json()).toMatchObject({ reason: 'SUSPENDED' });
    await go('Timeline', 'This member');
    const events = page.getByRole('list', { name: 'Events' }).getByRole('listitem');
    await expect(events.first()).toHaveText(/suspended.*Club captain.*Shared the account/);
    await expect(events.last()).toContainText('Signed up');
    await expectAccessibleAtBothSizes(page, 'timeline');
  });

  await test.step('the audit log has it all', async () => {
    await go('Audit log');
    const entries = page.locator('tbody').getByRole('row');
    await expect(entries).toHaveText([
      /Club captain.*Suspended.*Shared the account.*Keen junior/,
      /Club captain.*Granted.*Won the club prize.*Keen junior/,
      /Club captain.*Published.*Club games.*For the juniors/,
      /Club captain.*Club games/,
      /the command line.*first operator/,
    ]);
    await expectAccessibleAtBothSizes(page, 'audit log');
    await page.getByLabel('Show').selectOption('Memberships');
    await expect(entries).toHaveCount(1);
  });

  await test.step('and so has the overview', async () => {
    const figure = (name: string) => page.getByRole('group', { name, exact: true }).locator('.figure');
    // The charts' views follow the logs a moment behind.
    await expect(async () => {
      await page.goto('/console');
      for (const [name, count] of Object.entries({
        'Sign-ups': '2',
        'Active players': '2',
        Answers: '3',
        Members: '1',
      }))
        await expect(figure(name)).toHaveText(count, { timeout: 5_000 });
    }).toPass();
    await expect(page.getByRole('region', { name: 'Services' }).getByText('Running')).toHaveCount(5);
    const readiness = page.getByRole('region', { name: 'Readiness' });
    await expect(readiness.getByRole('list', { name: 'Needs attention' })).toContainText('Set SMTP_URL');
    await readiness.getByText('checks are in order').click();
    await expect(readiness.getByRole('list', { name: 'In order' })).toContainText(/Stockfish.* answers/);
    await readiness.getByText('Send a test message').click();
    await readiness.getByLabel('To').fill('operator@example.org');
    await page.keyboard.press('Enter');
    await expect(readiness.getByRole('alert')).toContainText('This site does not send mail.');
    await expectAccessibleAtBothSizes(page, 'overview');
  });

  await test.step('the audit log still says what was done to a deleted account', async () => {
    await member.call('POST', '/account/deletion', { password: PASSWORD });
    await page.goto('/console/audit');
    await expect(page.locator('tbody').getByRole('row').first()).toHaveText(/Suspended the account.*a deleted account/);
  });

  await test.step('the console is not for players', async () => {
    await new Player(page.request).signUp();
    await page.goto('/console/members');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('For operators');
  });
});
