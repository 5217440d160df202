import { readFileSync } from 'node:fs';
import { expectAccessible, PHONE } from '../support/browser/checks';
import { Drill, rightCounts } from '../support/browser/drill';
import { expect, test } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';

test.use({ viewport: PHONE, timezoneId: 'Pacific/Auckland', expectedFailures: /status of 4(00|09|22)/ });

/** Each pupil's error in each question that they answer. */
const CLASS = { 'Pupil-Ann': [0, 0], 'Pupil-Ben': [1, 0], 'Pupil-Cat': [1] };

test('a coach makes a set, three pupils sign up and answer, and the grid and the CSV are right', async ({
  page,
  player,
  browser,
}) => {
  const coach = await player.signUp();
  await page.goto('/sets');
  await page.getByRole('link', { name: 'Make a set' }).click();
  await page.getByLabel('Title').fill('Tuesday’s class');
  await page.getByLabel('Due date').fill('2099-01-15');
  for (const part of [3, 2]) await page.getByRole('button', { name: `Remove part ${part}` }).click();
  const part = page.getByRole('group', { name: 'Part 1' });
  await part.getByLabel('Questions').fill('2');
  await part.getByLabel('Drill').selectOption('My mistakes');
  await page.getByRole('button', { name: 'Make the set' }).click();
  await expect(part.getByRole('alert')).toContainText('Add your games first');
  await expectAccessible(page, 'a new set');
  await part.getByLabel('Drill').selectOption('Count the square');
  await part.getByLabel('Level').selectOption({ index: 1 });
  await page.getByRole('button', { name: 'Make the set' }).click();

  await expect(page.getByRole('heading', { name: 'Tuesday’s class' })).toBeVisible();
  await expect(page.getByText('Nobody has started yet.')).toBeVisible();
  const link = await page.getByLabel('Link to send').inputValue();
  expect(Date.parse((await player.call('GET', new URL(link).pathname)).due)).toBe(Date.parse('2099-01-15T10:59:59Z'));

  const phone = await browser.newContext();
  const pupil = await phone.newPage();
  const drill = new Drill(pupil);
  let wrongAnswer = '';
  for (const [name, errors] of Object.entries(CLASS)) {
    await phone.clearCookies();
    await pupil.goto(link);
    await expect(pupil.getByText(`${coach} will see`)).toBeVisible();
    await pupil.getByRole('link', { name: 'Create an account to play' }).click();
    await pupil.getByLabel('Name', { exact: true }).fill(name);
    await pupil.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await pupil.getByRole('button', { name: 'Create account' }).click();
    await pupil.getByRole('link', { name: 'Start', exact: true }).click();
    for (const [i, error] of errors.entries()) {
      if (i > 0) await drill.enter();
      const [{ square, white, black }] = rightCounts(await drill.answer(error));
      if (error) wrongAnswer = `${square}: White ${white + error}, Black ${black}.`;
    }
  }
  await pupil.goto(`${link}/results`);
  await expect(pupil.getByText('There is no page at this address.')).toBeVisible();
  await phone.close();

  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(page.getByText('3 started, 2 finished.')).toBeVisible();
  const grid = page.getByRole('grid');
  const lines = [
    /^Pupil-Ann 2 of 2 right Right:.* Right:/,
    /^Pupil-Ben 1 of 2 right Wrong:.* Right:/,
    /^Pupil-Cat 0 of 2 right Wrong:.* Not answered yet$/,
    '% right 33 100',
  ];
  for (const [i, line] of lines.entries()) await expect(grid.getByRole('row').nth(i + 1)).toHaveAccessibleName(line);
  await grid.getByRole('button').first().click();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('group', { name: 'The chosen answer' })).toContainText(
    `Pupil-Ben, question 1: Wrong. Answered: ${wrongAnswer}`,
  );
  await expect(page.getByRole('listitem').filter({ hasText: /^\s*Wrong answer A/ })).toContainText('from 2 players');
  await expect(page.getByRole('button', { name: 'Add questions' })).toHaveCount(0);
  await expectAccessible(page, 'results');

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download CSV' }).click();
  const csv = readFileSync(await (await downloading).path(), 'utf8');
  const rows = csv.trim().split('\r\n');
  expect(rows.map((row) => row.split(',', 5).join())).toEqual([
    'username,question,drill,correct,error',
    'Pupil-Ann,1,count,true,0',
    'Pupil-Ann,2,count,true,0',
    'Pupil-Ben,1,count,false,1',
    'Pupil-Ben,2,count,true,0',
    'Pupil-Cat,1,count,false,1',
  ]);
  expect(rows[3]).toContain(`"${wrongAnswer}`);

  await page.getByRole('link', { name: 'Worksheet' }).click();
  await expect(page.getByRole('region', { name: 'Page 1' }).getByRole('img')).toHaveCount(2);
  await expectAccessible(page, 'worksheet');
  await page.getByLabel('Include the key').uncheck();
  await expect(page.getByRole('region', { name: 'Key' })).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
});
