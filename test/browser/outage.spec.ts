import { expect, test } from '../support/browser/fixtures';

test.use({ expectedFailures: /net::ERR_/, lateRoutes: true });

const API = '**/api/**';

test('an answer typed while the server is down is kept, and marked when it is back', async ({
  page,
  player,
  drill,
  server,
}) => {
  await player.signUp();
  await page.goto('/drill/level/1');
  await drill.type();
  await server.kill();
  try {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
    await expect(drill.squares).toHaveCount(3);
    for (const square of await drill.squares.all()) await expect(square).toHaveAccessibleName(/White \d, Black \d/);
  } finally {
    await server.start();
  }
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(drill.squares.last()).toHaveAccessibleName(/right/);
  await drill.enter();
  await drill.answer();
});

test('an answer whose verdict is lost on the way back counts once', async ({ page, player, drill }) => {
  await player.signUp({ member: true });
  await page.goto('/drill/ranked');
  await drill.enter('Start the clock');
  await page.route(
    '**/answer',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await drill.answer();
  expect((await player.call('GET', '/rankings/normal')).own.answers).toBe(1);
});

test('a ranked question that could not be opened waits for another press', async ({ page, context, player, drill }) => {
  await player.signUp({ member: true });
  await page.goto('/drill/ranked');
  await expect(page.getByRole('button', { name: 'Start the clock' })).toBeEnabled();
  await context.route(API, (route) => route.abort());
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/Trying\sagain/);
  await context.unroute(API);
  await expect(page.getByRole('button', { name: 'Start the clock' })).toBeEnabled();
  expect(drill.asked).toBe(1);
});

test('a page opened during an outage waits, and signs nobody out', async ({ page, context, player }) => {
  const username = await player.signUp();
  await context.route(API, (route) => route.abort());
  await page.goto('/home');
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await context.unroute(API);
  await expect(page.getByRole('heading', { name: username })).toBeVisible();
});
