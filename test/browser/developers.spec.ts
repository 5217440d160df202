import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expectAccessibleAtBothSizes, PHONE } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

test('the reference is searched by keyboard, and its links survive a reload and Back', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 2 });
  const index = page.getByRole('navigation', { name: 'Reference' });
  const search = page.getByRole('searchbox');
  await page.goto('/developers/http');
  await search.pressSequentially('<b>no such');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
  await page.getByRole('button', { name: 'Show everything' }).click();
  await page.keyboard.type('post /questions repeat');
  await expect(index.getByRole('link')).toHaveCount(1);
  // Past the scope and the group.
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(heading).toHaveText('POST /questions/{id}/answer');
  await expect(heading).toBeFocused();
  await page.getByText('With drill: "count"').click();
  await expectAccessibleAtBothSizes(page, 'a route');

  await page.getByRole('link', { name: 'Sitting', exact: true }).click();
  await page.reload();
  await expect(heading).toHaveText('schema Sitting');
  await expect(search).toHaveValue('post /questions repeat');
  await page.goBack();
  await expect(heading).toHaveText('POST /questions/{id}/answer');

  await page.setViewportSize(PHONE);
  await page.goto('/developers/grpc#chessdrills.api.v1.ReplayService/RunReplay');
  await expect(page.getByText('From the server')).toBeVisible();
  await expect(index).toBeHidden();
  await page.getByRole('link', { name: 'Back to the list' }).click();
  const link = index.getByRole('link', { name: /^stream RunReplay/ });
  await expect(link).toBeFocused();
  await expect(link).toBeInViewport();
  await expectAccessibleAtBothSizes(page, 'the gRPC reference');

  await page.goto('/developers/grpc#Gone');
  await expect(heading).toHaveText('Not in this API');
});

test('a client is shown and downloaded as it is in the repository', async ({ page }) => {
  const source = readFileSync('examples/drill.py', 'utf8');
  await page.goto('/developers');
  await page.getByRole('link', { name: 'Python' }).click();
  expect(await page.getByRole('region', { name: 'Source' }).textContent()).toBe(source);
  await expectAccessibleAtBothSizes(page, 'the clients');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download drill.py' }).click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(source);
});

test('the fetch example opens a question from a page on another origin', async ({ page, player }) => {
  await player.signUp();
  const issued = await page.request.post('/api/v1/keys', { data: { name: 'Page', scopes: ['drills'] } });
  const { secret } = await issued.json();
  await page.goto('/developers');
  await page.getByRole('radio', { name: 'fetch' }).check();
  const example = page.getByRole('region', { name: 'Example' });
  await expect(example).toContainText('await fetch');
  const html = `<link rel="icon" href="data:,"><script type="module">${await example.textContent()}</script>`;

  const other = createServer((_request, response) => response.setHeader('content-type', 'text/html').end(html));
  try {
    await once(other.listen(0, '127.0.0.1'), 'listening');
    page.on('dialog', (dialog) => dialog.accept(secret));
    const logged = page.waitForEvent('console');
    await page.goto(`http://127.0.0.1:${(other.address() as AddressInfo).port}`);
    expect(await (await logged).args()[0]?.jsonValue()).toMatchObject({ drill: 'count', fen: expect.any(String) });
  } finally {
    other.close();
  }
});
