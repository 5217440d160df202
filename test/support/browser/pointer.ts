import type { Locator, Page } from '@playwright/test';

type Point = { x: number; y: number };

export async function centreOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a square is now, by the board's box alone. */
export async function pointOf(page: Page, square: string, orientation = 'white'): Promise<Point> {
  const { x, y, width } = (await page.locator('cg-board').boundingBox())!;
  const [file, row] = [square.charCodeAt(0) - 97, 8 - Number(square[1])];
  const along = (index: number) => (((orientation === 'white' ? index : 7 - index) + 0.5) * width) / 8;
  return { x: x + along(file), y: y + along(row) };
}

export async function dragByMouse(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

/** Playwright can only tap, so this speaks to Chromium itself. */
export async function dragByTouch(page: Page, from: Point, to: Point) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}
