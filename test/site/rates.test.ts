import { randomUUID } from 'node:crypto';
import { apiClient, channelTo } from '../support/api-client';
import { actingAs } from '../support/operator';
import { PASSWORD, Player, refusal } from '../support/player';
import { useSite } from '../support/site';

// A hundredth of each rate.
const site = useSite({ RATE_FACTOR: '0.01', API_CALLS_PER_MINUTE: '40' });

/** How many times it is admitted, and then the refusal. */
async function untilRefused(send) {
  for (let admitted = 0; admitted < 100; admitted++) {
    const response = await send();
    if (response.status === 429) return { admitted, ...response };
  }
  throw new Error('It was never refused');
}

test.each([
  ['requests', 30, /^An account can make 30 requests a minute\./, (player) => player.send('GET', '/record')],
  ['changes', 10, /10 changes an hour\. Try again in \d+ min/, (player) => player.send('PATCH', '/preferences', {})],
  ['files', 2, /upload 2 files an hour/, (player) => player.send('POST', '/libraries', { name: 'A', fileBytes: 1 })],
  [
    'questions for sets',
    2,
    /put 20 questions into sets an hour/,
    (player) => player.send('POST', '/sets', { title: 'A', parts: [{ drill: 'count', level: 1, count: 10 }] }),
  ],
  ['downloads', 3, /3 downloads an hour/, (player) => player.send('GET', `/libraries/${randomUUID()}/export`)],
  [
    'successful sign-ins',
    3,
    /password can be used 3 times an hour/,
    ({ username }) => new Player(site).send('POST', '/sessions', { username, password: PASSWORD }),
  ],
])("an account's %s have a rate, which leaves its neighbour alone", async (_, most, rule, send) => {
  const [player, neighbour] = [await new Player(site).signUp(), await new Player(site).signUp()];
  const refused = await untilRefused(() => send(player));
  expect(refused).toMatchObject({ ...refusal(429, 'RATE_LIMITED'), admitted: most });
  expect(refused.body.detail).toMatch(rule);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await send(neighbour)).status).not.toBe(429);
});

test('visitors who start the daily challenge are counted by address, and those who have started go on', async () => {
  const ask = (visitor) => visitor.send('POST', '/sets/daily/questions', {});
  const first = new Player(site);
  await ask(first);
  expect(await untilRefused(() => ask(new Player(site)))).toMatchObject({ admitted: 2 });
  expect(await ask(first)).toMatchObject({ status: 200 });
});

test('uploaded results are counted one by one, and questions by whoever asks', async () => {
  const as = await actingAs(await new Player(site).signUp());
  const upload = () => site.clients.uploads.addResults({ results: Array(100).fill('{}') }, as);
  for (let batch = 0; batch < 5; batch++) await upload();
  await expect(upload()).rejects.toMatchObject({
    reason: 'RATE_LIMITED',
    message: expect.stringContaining('500 results a day'),
  });

  const ask = () => site.clients.drill.askQuestion({ lists: 'LISTS_NONE' }, as);
  for (let asked = 0; asked < 200; asked++) await ask();
  await expect(ask()).rejects.toMatchObject({ reason: 'RATE_LIMITED', retrySeconds: expect.any(Number) });
});

test("the practice app's pass spends its account's rate", async () => {
  const { username } = await new Player(site).signUp();
  const app = (path, body, bearer?) =>
    new Player(site).send('POST', `/app${path}`, body, { authorization: `Bearer ${bearer}` });
  const { key } = (await app('/keys', { username, password: PASSWORD })).body;
  const { pass } = (await app('/sign-ins', { password: PASSWORD }, key)).body;
  const refused = await untilRefused(() => app('/results', { results: [] }, pass));
  expect(refused).toMatchObject({ admitted: 10, body: { detail: expect.stringContaining('10 changes an hour') } });
});

test("a key has one rate for HTTP and gRPC, in place of its account's requests", async () => {
  const player = await new Player(site).signUp();
  const [program, channel] = [await player.program('drills'), channelTo(site.server.gateway.grpcPort)];
  const overGrpc = () => apiClient(channel, program.secret).drills.getRatings({});
  for (let calls = 0; calls < 5; calls++) await overGrpc();
  const refused = await untilRefused(() => program.send('GET', '/ratings'));
  expect(refused).toMatchObject({ ...refusal(429, 'RATE_LIMITED'), admitted: 35 });
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(refused.headers.get('access-control-expose-headers')).toContain('retry-after');
  await expect(overGrpc()).rejects.toMatchObject({ reason: 'RATE_LIMITED' });
  channel.close();

  const other = await player.program('drills');
  const downloads = await untilRefused(() => other.send('GET', `/sets/${randomUUID()}/results.csv`));
  expect(downloads).toMatchObject({ admitted: 3, body: { detail: expect.stringContaining('3 downloads an hour') } });
});

test('visitors share a rate by address, which a signed-in player there is outside', async () => {
  const player = await new Player(site).signUp();
  await player.ok('GET', '/record');
  const refused = await untilRefused(() => new Player(site).send('GET', '/plans'));
  expect(refused.body.detail).toMatch(/^Visitors at one address can make 60 requests a minute/);
  expect((await player.send('GET', '/plans')).status).toBe(200);
  const guess = new Player(site).send('GET', '/ratings', undefined, { authorization: 'Bearer cdk_unknown' });
  expect(await guess).toMatchObject(refusal(429, 'RATE_LIMITED'));
  expect((await (await player.program('drills')).send('GET', '/ratings')).status).toBe(200);
});

test.each([
  ['/members/Nobody', 60],
  ['/sitemap.xml', 1],
])('%s, which calls the services, has a rate by address', async (path, most) => {
  expect((await untilRefused(() => fetch(site.url + path))).admitted).toBe(most);
});
