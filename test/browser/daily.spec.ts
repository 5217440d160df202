import type { Page } from '@playwright/test';
import { expectAccessible, PHONE } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

test.use({ viewport: PHONE, permissions: ['clipboard-read'], expectedFailures: /status of 409/ });

/** All that a question of the daily challenge may hold. Its solution is in none of these. */
const OF_ANY_QUESTION = ['drill', 'id', 'fen', 'lists', 'level', 'elapsedMillis', 'limitMillis', 'sitting', 'setId'];
const OF_DRILL = {
  count: ['squares'],
  hanging: [],
  safe: ['move'],
  threat: ['lastMove', 'previousFen'],
  result: ['distance', 'leadUpFen', 'leadUp'],
};

/** Gives the plainest answer that the drill takes, which may be right or wrong. */
async function answer(page: Page, { drill }) {
  const press = (name: RegExp) => page.getByRole('button', { name }).first().click();
  if (drill === 'safe' || drill === 'threat') return press(/^Safe|^No threat/);
  if (drill === 'hanging') await press(/^Nothing|^None/);
  if (drill === 'result') await press(/Draw/);
  if (drill === 'count') {
    await expect(page.getByRole('button', { name: 'White 1', exact: true })).toBeEnabled();
    await page.keyboard.type('111111');
  }
  await press(/^Submit/);
}

test('a visitor plays the daily challenge and shares it', async ({ page, baseURL }) => {
  const reply = async (path: RegExp, act: () => Promise<unknown>) => {
    const [response] = await Promise.all([page.waitForResponse(path), act()]);
    return response.json();
  };
  await page.goto('/');
  const set = await reply(/sets\/daily$/, () => page.getByRole('link', { name: 'today’s daily challenge' }).click());
  expect(Object.keys(set).sort()).toEqual(['day', 'drills', 'firstFen', 'id', 'isMine', 'marks', 'started', 'title']);

  const verdicts = [];
  let goOn = page.getByRole('link', { name: 'Start', exact: true });
  for (const drill of set.drills) {
    const question = await reply(/questions$/, () => goOn.click());
    expect(question.drill).toBe(drill);
    expect(Object.keys(question).sort()).toEqual([...OF_ANY_QUESTION, ...OF_DRILL[drill]].sort());
    verdicts.push(await reply(/answer$/, () => answer(page, question)));
    goOn = page.getByRole('button', { name: /Next question|See summary/ });
  }
  await goOn.click();

  const right = verdicts.filter(({ error }) => error === 0).length;
  const score = page.getByRole('heading', { name: `${right} of 5 right` });
  await expect(score).toBeFocused();
  await expect(page.getByText('You are the first to finish.')).toBeVisible();
  await page.getByRole('button', { name: 'Share your result' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const day = new Date(set.day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  const marks = verdicts.map(({ error }) => (error ? '❌' : '✅')).join('');
  const seconds = Math.round(verdicts.reduce((sum, { millis }) => sum + millis, 0) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Chess Drills daily, ${day}\n${marks} ${right}/5 in ${time}\n${baseURL}/daily`,
  );
  await expectAccessible(page, 'the result');

  await page.reload();
  await expect(score).toBeVisible();
  await expect(page.getByRole('link', { name: 'Start', exact: true })).toBeHidden();
});
