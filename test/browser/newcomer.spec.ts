import type { Locator } from '@playwright/test';
import { expect, test } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/player';

async function tabTo(target: Locator) {
  await expect(target).toBeVisible();
  for (let tabs = 0; tabs < 40; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

async function activate(target: Locator) {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

test('a newcomer goes from the front page to both lists and a reset, by keyboard alone', async ({ page, drill }) => {
  test.slow();
  const link = (name: string) => page.getByRole('link', { name, exact: true }).first();
  const heading = (name: string) => page.getByRole('heading', { name });

  async function playSitting(errors: number[]) {
    for (const error of errors) {
      await drill.answer(error);
      await drill.enter();
    }
    await expect(heading('Sitting complete')).toBeVisible();
  }

  await test.step('make an account', async () => {
    await page.goto('/');
    await activate(link('Start training'));
    await expect(page.getByLabel('Name')).toBeFocused();
    await page.keyboard.type('Newcomer');
    await page.keyboard.press('Tab');
    await page.keyboard.type(`${PASSWORD}\n`);
    await expect(page.getByText('What do you keep overlooking?')).toBeVisible();
  });

  await test.step('see one worked example, and practise', async () => {
    await activate(link('Levels and more'));
    await activate(link(/^Level 1/));
    await expect(heading('Count the square')).toBeVisible();
    await expect(page.getByText('The knight on f3 attacks the pawn on e5.')).toBeVisible();
    await drill.enter('Start the drill');
    await playSitting([0, 2, 0, 0, 0, 0, 1, 0, 0, 0]);
    await expect(page.getByText('8 of 10', { exact: true })).toBeVisible();
    await expect(page.getByText('Personal best')).toBeVisible();
  });

  await test.step('take the suggested level, by way of its lesson', async () => {
    await activate(page.getByRole('link', { name: 'Ready for level 2' }));
    await expect(heading('Batteries and x-rays')).toBeVisible();
    await drill.enter('Start the drill');
    expect(await drill.answer()).toMatchObject({ level: 2, lists: 'none' });
  });

  await test.step('become a member', async () => {
    await activate(link('Home'));
    await activate(link('Become a member'));
    await activate(page.getByRole('button', { name: 'Become a member' }));
    await activate(link('Play ranked'));
    await expect(heading('Before your first ranked question')).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Both lists' })).toBeChecked();
  });

  await test.step('give 30 ranked answers', async () => {
    for (const start of ['Start the clock', 'Another sitting', 'Another sitting']) {
      await drill.enter(start);
      // With fewer errors at this speed, the record would be flagged and withheld.
      await playSitting([0, 0, 0, 1, 0, 0, 0, 1, 0, 0]);
    }
  });

  await test.step('appear on both lists', async () => {
    const ownRow = page.getByRole('row', { name: 'Newcomer you' });
    await activate(link('See the rankings'));
    for (const list of ['Normal', 'Blitz']) {
      await activate(link(list));
      await expect(page.getByRole('table', { name: `${list} list` })).toBeVisible();
      await expect(ownRow.getByRole('cell')).toHaveText([/^\d+$/, /s$/, /s$/, '0.20', '30']);
    }
  });

  await test.step('reset one list, then both', async () => {
    const standing = (list: string) => page.getByRole('group', { name: `${list} list` });
    const reset = page.getByRole('button', { name: 'Reset', exact: true });
    await activate(link('Home'));
    await activate(link('Ranked record'));
    await activate(page.getByRole('button', { name: 'Reset record' }));
    await tabTo(page.getByRole('dialog').getByRole('radio', { name: 'Both lists' }));
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(
      /Normal list\s+30 answers\s*Each further reset/,
    );
    await activate(reset);
    await expect(standing('Normal')).toContainText('30 more answers to be listed');
    await expect(standing('Blitz')).toContainText(/Rank \d+ of/);

    await activate(page.getByRole('button', { name: 'Reset record' }));
    await activate(reset);
    await expect(standing('Blitz')).toContainText('30 more answers to be listed');
  });

  await test.step('keep a place in the month', async () => {
    await page.goto('/rankings/normal');
    await activate(link('By month'));
    await activate(link('Blitz'));
    await expect(page).toHaveURL(/\/rankings\/blitz\?month=\d{4}-\d\d$/);
    await expect(page.getByRole('row', { name: 'Newcomer you' }).getByRole('cell').first()).toHaveText(/^\d+$/);
  });
});
