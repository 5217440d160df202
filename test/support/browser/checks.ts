import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Runs axe on the page as it stands, in both themes, and checks that nothing sticks out sideways. */
export async function expectAccessible(page: Page, state: string) {
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    // Left alone, the builder sends and compiles its megabyte of script on every run, though the page has it.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    // The default mode opens a second tab to gather frames, of which we have none, and takes three times as long.
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
  }
  expect.soft((await overflow(page)).x, `${state} is wider than the screen`).toBeLessThanOrEqual(0);
}

export const PHONE = { width: 375, height: 667 };

/** Leaves the page at the size that it had. */
export async function expectAccessibleAtBothSizes(page: Page, state: string) {
  const before = page.viewportSize()!;
  for (const size of [{ width: 1280, height: 800 }, PHONE]) {
    await page.setViewportSize(size);
    await expectAccessible(page, `${state} at ${size.width} px`);
  }
  await page.setViewportSize(before);
}

export function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}
