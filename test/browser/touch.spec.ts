import { overflow } from '../support/browser/checks';
import { rightCounts } from '../support/browser/drill';
import { expect, test } from '../support/browser/fixtures';

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

for (const [mode, path] of [
  ['practice', '/drill/level/1'],
  ['ranked', '/drill/ranked'],
]) {
  test(`a ${mode} question is answered in six taps on a small phone, without scrolling`, async ({
    page,
    player,
    drill,
  }) => {
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await player.signUp({ member: true });
    await page.goto(path);
    if (mode === 'ranked') await button('Start the clock').tap();
    const counts = rightCounts(await drill.question());

    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    await expect(page.getByRole('img', { name: 'Chessboard' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('timer')).toBeInViewport({ ratio: 1 });
    const keys = await page.getByRole('application').getByRole('button').all();
    expect(keys).toHaveLength(mode === 'ranked' ? 14 : 16);
    for (const key of keys) {
      await expect(key).toBeInViewport({ ratio: 1 });
      const { width, height } = (await key.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
    }

    await button('Black 5').tap();
    await expect(drill.squares.first()).toHaveAccessibleName(/White blank, Black 5/);
    await button('Undo').tap();
    await expect(drill.squares.first()).toHaveAccessibleName(/White blank, Black blank/);

    for (const { white, black } of counts) {
      for (const [side, count] of [
        ['White', white],
        ['Black', black],
      ] as const) {
        if (count > 5) await button(`Higher counts for ${side}`).tap();
        await button(`${side} ${count}`).tap();
      }
    }
    await expect(page.locator('app-board app-pill')).toHaveText(counts.map(({ white, black }) => `${white}${black}`));
    await button('Submit').tap();

    await expect(page.getByRole('heading', { name: 'Perfect' })).toBeInViewport({ ratio: 1 });
    await expect(drill.next).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

test('counts above five are one more tap away', async ({ page, player, drill }) => {
  await player.signUp();
  await page.goto('/drill/level/1');
  await drill.question();
  for (const name of ['Higher counts for White', 'White 7', 'Black 1', 'White 2']) {
    await page.getByRole('button', { name, exact: true }).tap();
  }
  await expect(page.locator('app-board app-pill')).toHaveText(['71', '2', '']);
});
