import type { Locator } from '@playwright/test';
import { overflow } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 375, height: 553 },
]) {
  test(`nothing moves between questions at ${viewport.width}×${viewport.height}`, async ({ page, player, drill }) => {
    await page.setViewportSize(viewport);
    await player.signUp();
    await page.goto('/drill/level/3');
    await drill.question();
    await page.evaluate(() => document.fonts.ready);

    const board = page.getByRole('img', { name: 'Chessboard' });
    const boxes = () =>
      Promise.all([board, page.getByRole('timer'), page.getByRole('application')].map((part) => part.boundingBox()));
    const before = await boxes();
    // Unlike the usual score, this also counts the shifts that follow a key press.
    const shifted = await page.evaluateHandle(() => {
      const nodes: string[] = [];
      new PerformanceObserver((list) => {
        for (const { sources } of list.getEntries() as unknown as { sources: { node?: Element }[] }[]) {
          nodes.push(...sources.map(({ node }) => node?.outerHTML ?? `${node?.textContent}`));
        }
      }).observe({ type: 'layout-shift' });
      return nodes;
    });

    for (const error of [0, 2, 0, 1]) {
      await drill.answer(error);
      expect(await board.boundingBox()).toEqual(before[0]);
      await drill.enter();
      await drill.question();
      expect(await boxes()).toEqual(before);
    }
    expect(await shifted.jsonValue()).toEqual([]);
  });
}

test('on the narrowest phone, the bar covers nothing, marks keep inside their buttons, and whole board says what to do', async ({
  page,
  player,
  drill,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.signUp();
  const tab = (name: string) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
  await page.goto('/apps');
  for (const name of ['Home', 'Drills']) {
    await tab(name).click();
    await expect(tab(name)).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('link', { name: /^Openings/ })).toBeVisible();
    expect((await overflow(page)).x).toBe(0);
  }
  await page.keyboard.press('End');
  await expect(page.getByRole('contentinfo')).toBeInViewport({ ratio: 1 });
  const box = async (part: Locator) => (await part.boundingBox())!;
  const gap = async () => {
    const [footer, bar] = [await box(page.getByRole('contentinfo')), await box(tab('Home'))];
    return bar.y - footer.y - footer.height;
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);

  await page.getByRole('link', { name: /^Level 1/ }).click();
  await drill.answer(1);
  await expect(tab('Home')).toBeHidden();
  const spills = await drill.squares.evaluateAll((buttons) =>
    buttons.map(
      (button) => button.lastElementChild.getBoundingClientRect().right > button.getBoundingClientRect().right - 2,
    ),
  );
  expect(spills).toEqual([false, false, false]);

  await page.goto('/drill/board');
  await expect(page.getByText(/How many pieces count on [a-h][1-8]/)).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Submit' })).toBeInViewport({ ratio: 1 });
});
