import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../packages/runtime/test/databases';
import { replayed, rowsOf } from '../support/analyst';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { bothLists, Player } from '../support/player';
import { ANY_PORTS, run } from '../support/process';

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

test('a visitor follows a name to its public page, and a place there to its month', async ({ page, demo }) => {
  await page.goto(`${demo.url}/rankings/normal`);
  await expect(page.getByRole('rowheader', { name: 'Sim Zugzwang' }).getByRole('link')).toHaveCount(0);
  await page.getByRole('link', { name: 'Sim Fianchetto' }).click();
  await expect(page.getByRole('region', { name: 'All time' })).toContainText('Points table, 5 moves');
  await expectAccessibleAtBothSizes(page, 'a public page');
  await page
    .getByRole('region', { name: /\d{4}$/ })
    .first()
    .getByRole('link')
    .first()
    .click();
  await expect(page).toHaveURL(/\?month=\d{4}-\d\d$/);
  await expect(page.getByRole('rowheader', { name: 'Sim Fianchetto' })).toBeVisible();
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
  test.slow();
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

/** Signs in by a printed link. Each works once, so the demo is started again to print new ones. */
async function signInByLink(demo, path) {
  await demo.restart();
  const token = (await demo.links(path))[0].split('#')[1];
  const person = new Player(demo);
  return { person, account: (await person.ok('POST', '/sessions/link', { token })).account };
}

test('the demo has living lists of simulated players, and links that sign in as them', async ({ demo }) => {
  const { normal, blitz } = await bothLists(demo);
  expect(Math.min(normal.length, blitz.length)).toBeGreaterThan(10);
  expect([...normal, ...blitz].filter(({ simulated }) => !simulated)).toEqual([]);

  const { person: player } = await signInByLink(demo, '/sign-in/link');
  expect((await player.standing()).rank).toBeGreaterThan(0);
  const { months } = await player.ok('GET', '/rankings/months');
  const totals = months
    .slice(1)
    .map(async (month) => (await player.ok('GET', `/rankings/normal?month=${month}`)).total);
  expect(Math.max(...(await Promise.all(totals)))).toBeGreaterThan(3);
  const daysAMember = (Date.now() - Date.parse((await player.ok('GET', '/membership')).since)) / 86_400_000;
  expect(daysAMember).toBeGreaterThan(60);

  const withheld = new Player(demo);
  const token = (await demo.links('/sign-in/link\\?next=/rankings')).at(-1).split('#')[1];
  await withheld.ok('POST', '/sessions/link', { token });
  expect((await withheld.standing()).missing).toEqual(['withheld']);
});

test('its first player has months of games reviewed, and cards that are due', async ({ demo }) => {
  const { person: player } = await signInByLink(demo, '/sign-in/link');
  const report = await player.ok('GET', '/games/report');
  expect(report).toMatchObject({ reviewed: 16, waiting: 0, headline: { motif: expect.any(String) } });
  expect(Math.min(report.byMonth.length, report.byMotif.length)).toBeGreaterThan(3);
  expect(report.byClock.shortOfTime.moves).toBeGreaterThan(0);
  expect((await player.ok('GET', '/games/sources')).sources).toMatchObject([{ site: 'file' }]);
  expect((await player.ok('GET', '/games/cards')).due).toBeGreaterThan(0);
  expect((await player.ok('GET', '/progress/answers?drill=mistake')).answers.length).toBeGreaterThan(9);
  expect((await player.ok('GET', '/openings/exits')).exits.length).toBeGreaterThan(3);
});

test('its analyst finds resets, a lapse, a strike, a changed penalty and every drill', async ({ demo }) => {
  const { person: analyst, account } = await signInByLink(demo, '/sign-in/link\\?next=/console/replay');
  expect(account.roles).toEqual(['player', 'analyst']);
  await demo.links('/first-operator');

  const moment = new Date(Date.now() - 40 * 86_400_000);
  const then = await replayed(analyst, { kind: 'lists', moment });
  const now = await replayed(analyst, { kind: 'lists', ignoreResets: true });
  const ranks = async (replay) =>
    Object.fromEntries((await rowsOf(analyst, replay)).map(({ username, real }) => [username, real.rank]));
  const [before, after] = [await ranks(then), await ranks(now)];
  expect([before['Sim Windmill'], after['Sim Windmill']]).toEqual([expect.any(Number), undefined]);
  // Flagged and withheld, until the strike.
  expect([before['Sim Swindle'], after['Sim Swindle']]).toEqual([undefined, expect.any(Number)]);
  expect([then, now].map(({ lists }) => lists.tables[0].real.rules.penaltySeconds)).toEqual([15, 30]);
  expect(now.lists.tables[0].moved).toBeGreaterThan(3);
  expect(now.lists.tables.filter(({ real }) => real.listed < 2)).toEqual([]);

  const { statistics } = await replayed(analyst, { kind: 'statistics' });
  expect(statistics.byDrill.map(({ key }) => key)).toEqual([
    'count',
    'board',
    'hanging',
    'result',
    'opening',
    'safe',
    'threat',
    'mistake',
  ]);
  expect((await replayed(analyst, { kind: 'verification' })).verification.differences).toEqual([]);
});

test('its operator reads each study, retires the unfair question, and sees who changed the rules', async ({
  page,
  demo,
}) => {
  test.slow();
  const token = (await demo.links('/first-operator'))[0].split('#')[1];
  const data = { username: 'Arbiter', password: 'a long enough phrase', token };
  await page.request.post(`${demo.url}/api/v1/accounts/operator`, { data });
  await page.goto(`${demo.url}/console/replay/studies`);
  const open = (name) => page.getByRole('navigation', { name: 'Studies' }).getByRole('link', { name }).click();
  const findings = page.getByRole('list', { name: 'Findings' });

  await expect(findings).toContainText(/miss(es)? \d+% of pins/);
  await expectAccessibleAtBothSizes(page, 'what is hardest');
  await page.getByRole('combobox', { name: 'Drill' }).selectOption('safe');
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.reload();
  await expect(page.getByText('As things stood on')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Misses by everyone' })).toContainText(/All is safe\s*Too little data/);

  await open('Learning');
  await expect(page.getByRole('rowheader', { name: '21–50' })).toHaveCount(2);
  await expect(page.getByText('Too few players to show')).toHaveCount(6);
  await expectAccessibleAtBothSizes(page, 'learning curves');

  await open('Unfair');
  const question = page.getByRole('article').first();
  await expect(question).toContainText('strong players said so');
  await expectAccessibleAtBothSizes(page, 'unfair questions');
  await question.getByRole('button', { name: 'Retire position' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Retire position' }).click();
  await expect(question.getByText('Retired', { exact: true })).toBeVisible();

  await open('Resets');
  await expect(page.getByRole('rowheader', { name: /Sim Blockade/ })).toContainText('3 resets');
  await expectAccessibleAtBothSizes(page, 'what resets buy');

  await open('Retention');
  await expect(page.getByRole('table', { name: 'Of visits' })).toContainText('400 visits');
  await expectAccessibleAtBothSizes(page, 'retention');

  const change = { operator: { username: 'Sim Operator' }, reason: 'Weighing haste against care' };
  const { changes } = await (await page.request.get(`${demo.url}/api/v1/admin/rules/changes`)).json();
  expect(changes).toMatchObject([change, change]);
});

test('it refuses a folder that holds anything else', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder.path, 'notes.txt'), 'mine');
  const refused = await run(['demo', ...ANY_PORTS, '--data', folder.path]).finally(folder.remove);
  expect(refused).toEqual({ status: 1, output: expect.stringContaining("not a demo's") });
});
