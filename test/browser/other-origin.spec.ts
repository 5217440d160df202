import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { rightCounts } from '../support/browser/drill';
import { expect, test } from '../support/browser/fixtures';

test.use({ expectedFailures: /CORS policy|ERR_FAILED|status of 40[13]/ });

// Another port of the same host is the hardest case: it is the same site, so the browser does send the cookie.
const elsewhere = createServer((_request, response) =>
  response.setHeader('content-type', 'text/html').end('<!doctype html><title>Elsewhere</title>'),
);
test.beforeAll(() => new Promise<void>((resolve) => elsewhere.listen(0, '127.0.0.1', resolve)));
test.afterAll(() => void elsewhere.close().closeAllConnections());

test('a page on another origin plays a drill with a key, and cannot use a cookie', async ({ page, player, server }) => {
  await player.signUp();
  const { key, secret } = await player.call('POST', '/keys', { name: 'Page', scopes: ['drills'] });
  await page.goto(`http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}`);

  /** What the page can see of the response to its own request. */
  const send = (path: string, init: RequestInit) =>
    page.evaluate(
      async ([url, init]) => {
        const response = await fetch(url, init).catch(() => undefined);
        if (!response) return { status: 'hidden' };
        return { status: response.status, id: response.headers.get('x-request-id'), body: await response.json() };
      },
      [`${server.url}/api/v1${path}`, init] as const,
    );
  const json = { 'content-type': 'application/json' };
  const withKey = (path: string, body?: object) =>
    send(path, {
      headers: { ...json, authorization: `Bearer ${secret}` },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });

  const { body: question } = await withKey('/questions', { drill: 'count' });
  const counts = Object.fromEntries(
    rightCounts(question).map(({ square, white, black }) => [square, { white, black }]),
  );
  expect(await withKey(`/questions/${question.id}/answer`, { counts })).toMatchObject({
    id: expect.any(String),
    body: { error: 0, lists: 'none' },
  });
  expect(await withKey('/progress')).toMatchObject({ body: { answers: 1 } });
  expect(await withKey('/games/report')).toMatchObject({ status: 403, body: { reason: 'SCOPE_MISSING' } });
  expect(await send('/rankings/normal', {})).toMatchObject({ status: 200, body: { own: null } });

  const credentials = 'include';
  // Playwright shows no cookie for a request that CORS has blocked.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  const cookies: string[] = [];
  devtools.on('Network.requestWillBeSentExtraInfo', ({ headers }) => cookies.push(headers['Cookie'] ?? ''));
  for (const path of ['/progress', '/sessions/current', '/keys', '/rankings/normal']) {
    expect(await send(path, { credentials })).toEqual({ status: 'hidden' });
  }
  await expect.poll(() => cookies.filter((cookie) => cookie.includes('chessdrills_session'))).toHaveLength(4);

  const owned = () => Promise.all(['/sets', '/keys', '/record', '/membership'].map((path) => player.call('GET', path)));
  const before = await owned();
  // With no body it needs no preflight, so it reaches the gateway with the cookie.
  expect(await send('/membership/free', { method: 'POST', credentials })).toEqual({ status: 'hidden' });
  for (const [method, path, body] of [
    ['POST', '/sets', { title: 'Mine', parts: [{ drill: 'count', count: 1 }] }],
    ['POST', '/keys', { name: 'Mine', scopes: ['drills'] }],
    ['PUT', '/record/default-lists', { lists: 'blitz' }],
  ] as const) {
    const change = { method, credentials, headers: json, body: JSON.stringify(body) } as const;
    expect(await send(path, change)).toEqual({ status: 'hidden' });
  }
  expect(await owned()).toEqual(before);

  await player.call('DELETE', `/keys/${key.id}`);
  expect(await withKey('/progress')).toMatchObject({ status: 401, body: { reason: 'KEY_INVALID' } });
});
