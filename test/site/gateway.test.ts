import { DrillServiceDefinition } from '@chessdrills/contracts/drill';
import { createChannel, createClient, Status } from 'nice-grpc';
import { HealthDefinition } from 'nice-grpc-server-health';
import { generateKeyPairSync } from 'node:crypto';
import { get } from 'node:http';
import { PASSWORD, Player, refusal } from '../support/player';
import { signToken } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();

test('the OpenAPI document has the fixed routes', async () => {
  const { paths } = await new Player(site).ok('GET', '/openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
  );
  expect(routes).toEqual(
    expect.arrayContaining([
      'POST /accounts',
      'POST /sessions',
      'POST /membership/free',
      'POST /questions',
      'POST /questions/{id}/answer',
      'POST /record/reset',
      'GET /rankings/normal',
      'GET /rankings/blitz',
      'GET /plans',
      'GET /openapi.json',
    ]),
  );
});

test('the plans are listed, and membership is free and safe to repeat', async () => {
  const player = await new Player(site).signUp();
  expect(await player.ok('GET', '/plans')).toEqual({
    plans: [
      { id: 'monthly', cents: 100 },
      { id: 'yearly', cents: 1000 },
      { id: 'lifetime', cents: 2500 },
    ],
    free: true,
    mode: 'free',
  });
  expect(await player.ok('GET', '/membership')).toMatchObject({ active: false });
  const [first, second] = await Promise.all([1, 2].map(() => player.ok('POST', '/membership/free', {})));
  expect(first).toEqual({ active: true, plan: 'free', since: new Date(site.now).toISOString(), until: null });
  expect(second).toEqual(first);
  expect(await site.version(player, 'billing')).toBe(2);
});

test("another site's page cannot change anything", async () => {
  const player = await new Player(site).signUp();
  for (const origin of ['https://elsewhere.example', 'null', 'http://127.0.0.1:1']) {
    expect(await player.send('POST', '/record/reset', {}, { origin })).toMatchObject(refusal(403, 'WRONG_ORIGIN'));
  }
  expect(await site.version(player)).toBe(0);
});

test("a cookie counts for a link from elsewhere, and beside a proxy's password, but not for an image", async () => {
  const { cookie } = await new Player(site).signUp();
  // `fetch` would put its own Sec-Fetch-Mode.
  const statusWith = (headers) =>
    new Promise((resolve) =>
      get(`${site.url}/api/v1/record`, { headers: { cookie, ...headers } }, (reply) =>
        resolve(reply.resume().statusCode),
      ),
    );
  expect(await statusWith({ 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' })).toBe(200);
  expect(await statusWith({ authorization: 'Basic YTpi' })).toBe(200);
  expect(await statusWith({ 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'no-cors' })).toBe(401);
});

test.each(['127.0.0.1', 'localhost'])('signing in works at %s', async (host) => {
  const { username } = await new Player(site).signUp();
  const url = site.url.replace('127.0.0.1', host);
  const { status } = await new Player({ url }).send(
    'POST',
    '/sessions',
    { username, password: PASSWORD },
    { origin: url },
  );
  expect(status).toBe(201);
});

test.each([
  [404, 'GET', '/nothing'],
  [404, 'POST', '/nothing', {}],
  [400, 'GET', '/questions/%E0%A4%A/game'],
  [413, 'POST', '/accounts', { username: 'x'.repeat(70_000) }],
  [415, 'POST', '/accounts', '{}', { 'content-type': 'text/plain' }],
])('a %i is a problem document', async (status, method, path, body = undefined, headers = {}) => {
  const response = await new Player(site).send(method, path, body, headers);
  expect(response).toMatchObject({ status, body: { status } });
  expect(response.headers.get('content-type')).toContain('application/problem+json');
  expect(response.headers.get('x-request-id')).toMatch(/^[\w-]{36}$/);
});

test('the public port has probes, but no metrics and no files from outside the app', async () => {
  const get = (path) =>
    fetch(site.url + path).then(async (response) => ({ status: response.status, text: await response.text() }));
  expect([await get('/healthz'), await get('/readyz')]).toMatchObject([{ status: 200 }, { status: 200 }]);
  expect((await get('/metrics')).text).not.toContain('chessdrills_');
  for (const path of ['/..%2f..%2fpackage.json', '/%2e%2e/cli/chessdrills.js', '/a%00.js']) {
    expect([400, 403, 404]).toContain((await get(path)).status);
  }
});

test('search engines are led to the daily challenge, and are told not to list a set', async () => {
  const get = async (path) => {
    const response = await fetch(site.url + path);
    return { text: await response.text(), robots: response.headers.get('x-robots-tag') };
  };
  expect((await get('/robots.txt')).text).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  expect((await get('/sitemap.xml')).text).toContain(`<loc>${site.url}/daily</loc>`);
  expect([await get('/daily'), await get('/sets/any')]).toMatchObject([
    { robots: null },
    { robots: 'noindex, nofollow' },
  ]);
});

test('the public gRPC port has the health service, and no internal one', async () => {
  const channel = createChannel(`127.0.0.1:${site.server.gateway.grpcPort}`);
  expect(await createClient(HealthDefinition, channel).check({ service: '' })).toEqual({ status: 1 });
  site.server.host.serving = false;
  expect(await createClient(HealthDefinition, channel).check({ service: '' })).toEqual({ status: 2 });
  site.server.host.serving = true;
  await expect(createClient(DrillServiceDefinition, channel).ping({})).rejects.toMatchObject({
    code: Status.UNIMPLEMENTED,
  });
  channel.close();
});

test('a service checks the token itself, and takes only those that account signed', async () => {
  const { id } = await new Player(site).signUp();
  const forged = await signToken({ id, roles: ['player'] }, generateKeyPairSync('ed25519').privateKey);
  for (const token of [undefined, 'nonsense', forged]) {
    await expect(site.clients.drill.getRecord({}, { token })).rejects.toMatchObject({ reason: 'NOT_SIGNED_IN' });
  }
});

test('a page that belongs to someone else can read, change and end nothing of the session', async () => {
  const [earlier, present] = [await new Player(site).join(), await new Player(site).join()];
  const from = ({ id }) => ({ 'chessdrills-account': id });
  for (const [method, path, body] of [
    ['POST', '/record/reset', {}],
    ['PATCH', '/preferences', { theme: 'dark' }],
    ['POST', '/account/deletion', { password: PASSWORD }],
    ['GET', '/progress'],
    ['GET', '/rankings/normal'],
    ['DELETE', '/sessions/current'],
  ]) {
    expect(await present.send(method, path, body, from(earlier))).toMatchObject(refusal(409, 'OTHER_ACCOUNT'));
  }
  expect(await site.version(present)).toBe(0);
  expect((await present.send('POST', '/record/reset', {}, from(present))).status).toBe(200);
});

test.each([
  ['/accounts', { username: 'x'.repeat(257), password: 'x' }, 'The field “username” must have at most 256 characters.'],
  ['/accounts', { username: 7 }, 'The field “username” must be text. The field “password” is missing.'],
  ['/accounts', [], 'The request must be an object.'],
  ['/record/reset', { lists: 'all' }, 'The field “lists” must be one of both, normal, blitz.'],
  ['/accounts', { username: 'x'.repeat(70_000) }, 'The request is larger than the limit of 64 KiB.'],
])('a bad request to %s is explained in plain words', async (path, body, detail) => {
  expect((await new Player(site).send('POST', path, body)).body.detail).toBe(detail);
});

test('a response names the topics that its route reads or touches', async () => {
  const topicsOf = async (method, path) =>
    (await fetch(`${site.url}/api/v1${path}`, { method })).headers.get('chessdrills-topics');
  expect(await topicsOf('GET', '/rankings/normal')).toBe('play,fairPlay,membership,accounts,preferences');
  expect(await topicsOf('DELETE', '/sessions/current')).toBe('nothing');
});
