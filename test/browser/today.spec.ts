import { expectAccessible, overflow, PHONE } from '../support/browser/checks';
import { expect, test as base } from '../support/browser/fixtures';
import { START_TIMEOUT } from '../support/browser/server';
import { newPlace, Site } from '../support/site';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

// The site runs in this process, so that the test can move its clock.
const test = base.extend<{ site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const place = await newPlace();
      const site = await new Site().start(place.settings);
      await use(site);
      await site.stop();
      await place.remove();
    },
    { timeout: START_TIMEOUT },
  ],
  baseURL: ({ site }, use) => use(site.url),
});

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: 'reduce', expectedFailures: /status of 409/ });

test('a ten-minute Today runs from a due miss through three drills to its summary', async ({
  page,
  player,
  drill,
  site,
}) => {
  const announced = page.locator('app-mixed-sitting > [role=status]');
  const brief = page.locator('app-drill-brief strong');
  const board = page.getByRole('img', { name: 'Chessboard' });
  const tap = (name: string | RegExp) => page.getByRole('button', { name }).tap();
  const answerIn = {
    'Count the square': () => drill.answer(),
    'Hanging pieces': () => tap('None').then(() => tap('Submit')),
    'Safe or not?': () => tap(/^Safe/),
    'What’s the threat?': () => tap('No threat'),
  };

  await player.signUp();
  const missed = await player.call('POST', '/questions', { drill: 'count', level: 1 });
  await site.pass(MINUTE);
  const counts = Object.fromEntries(missed.squares.map((square) => [square, { white: 5, black: 5 }]));
  await player.call('POST', `/questions/${missed.id}/answer`, { counts });
  site.now += 2 * DAY;
  await site.pass(0);

  await page.goto('/today');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today · Due for review');
  await expect(page.getByText('10 min left')).toBeVisible();
  expect((await drill.type()).fen).toBe(missed.fen);
  await expectAccessible(page, 'a question of Today');
  const place = await board.boundingBox();

  // What was typed outlasts the lesson, and the explanation outlasts a reload.
  await page.getByRole('link', { name: 'Lesson' }).tap();
  await tap('Back to the question');
  await site.pass(MINUTE);
  await tap('Submit');
  await expect(announced).toContainText('Perfect');
  await page.reload();
  await expect(announced).toContainText('Perfect');

  const met = new Set<string>();
  for (let number = 2; (await drill.next.innerText()).startsWith('Next'); number++) {
    await drill.next.tap();
    await expect(announced).toContainText(`Question ${number}.`);
    const name = await brief.innerText();
    met.add(name);
    expect(await board.boundingBox()).toEqual(place);
    expect((await overflow(page)).y, `${name} needs scrolling`).toBe(0);
    await site.pass(MINUTE);
    await answerIn[name]();
  }
  expect(met.size).toBeGreaterThanOrEqual(3);

  await drill.next.tap();
  await expect(page.getByRole('heading', { name: 'Done for today' })).toBeFocused();
  await expect(page.getByText(/^\d+ of \d+ right in 10 minutes$/)).toBeVisible();
  await expect(page.getByText('1-day streak')).toBeVisible();
  const moved = page.getByRole('region', { name: 'What moved' });
  await expect(moved.getByRole('listitem')).toHaveCount(met.size);
  await expect(moved.getByRole('listitem').first()).toContainText(/Count the square.*up \d+/);
  await expect(moved).toContainText('You got 1 position right that had come back for review.');
  await expectAccessible(page, 'the summary of Today');

  await tap('Another session');
  await expect(page.getByText('10 min left')).toBeVisible();
});
