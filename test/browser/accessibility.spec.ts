import { expectAccessible } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 553 } };

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`axe finds nothing on a ${screen}`, () => {
    test.use({ viewport, reducedMotion: 'reduce', expectedFailures: /status of 4\d\d/ });
    test.slow();

    test('on a visitor’s pages', async ({ page }) => {
      for (const [path, text] of [
        ['/sign-up', 'Create account'],
        ['/sign-in', 'Pick up'],
        ['/sign-in/link#spent', 'did not work'],
        ['/first-operator#spent', 'Create operator'],
        ['/lessons', 'Released pins'],
        ['/lessons/pin', 'Along the pin'],
        ['/rankings/normal', 'How it is scored'],
        ['/nowhere', 'Off the board'],
        ['/', 'Try it'],
      ]) {
        await page.goto(path);
        await expect(page.getByText(text).first()).toBeVisible();
        await expectAccessible(page, path);
      }
      await page.keyboard.type('111111\n');
      await expect(page.getByText('You said')).toBeVisible();
      await expectAccessible(page, 'the front page’s verdict');
    });

    test('on a player’s pages', async ({ page, player, drill }) => {
      async function check(state: string, text: string) {
        await expect(page.getByText(text).first()).toBeVisible();
        await expectAccessible(page, state);
      }
      await player.signUp();
      await page.goto('/home');
      await check('a newcomer’s home', 'What do you keep overlooking?');
      await page.goto('/preferences');
      await check('preferences', 'Auto-advance');
      await page.goto('/membership');
      await check('membership', 'Membership is free');

      await player.call('POST', '/membership/free', {});
      await player.answerWell(30, { lists: 'normal' });
      await player.answerWell(9, { lists: 'both' });
      await page.goto('/drill/ranked');
      await check('before a ranked question', 'Start question 10');
      await drill.enter('Start question 10');
      await drill.question();
      await expectAccessible(page, 'a question');
      await drill.answer(1);
      await check('an explanation', 'You said');
      await page.getByRole('button', { name: 'Game' }).click();
      await check('the game', 'Result');
      await drill.next.click();
      await check('a summary', 'Sitting complete');

      await page.goto('/rankings/normal');
      await check('the rankings', 'Your standing');
      await page.goto('/home');
      await check('a member’s home', '1-day streak');
      await page.goto('/drills');
      await check('the drills', 'Play ranked');
      await page.goto('/record');
      await check('the ranked record', '20 more answers');
      await page.getByRole('button', { name: 'Reset record' }).click();
      await check('the reset dialog', 'Reset your record?');
    });
  });
}
