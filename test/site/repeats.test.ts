import { randomUUID } from 'node:crypto';
import { auditOf, firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal } from '../support/player';
import { openDatabase, sql } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();
const reason = 'Testing';
let operator;

beforeAll(async () => (operator = await firstOperator(site)));

/** One change, which can be sent any number of times. */
function change(person, method, path, body?, headers = {}) {
  const key = { ...headers, 'idempotency-key': randomUUID() };
  return async () => {
    const { status, body: reply } = await person.send(method, path, body, key);
    return { status, body: reply };
  };
}

async function grantedMember() {
  const member = await new Player(site).signUp();
  const path = `/admin/members/${member.id}/membership`;
  await operator.ok('POST', `${path}/grant`, { until: new Date(site.now + 86_400_000).toISOString() });
  const daysLeft = async () => (Date.parse((await member.ok('GET', '/membership')).until) - site.now) / 86_400_000;
  return { member, extension: () => change(operator, 'POST', `${path}/extend`, { days: 30 }), daysLeft };
}

test('a repeat gets the first reply and is audited once, even if it overtakes the first try', async () => {
  const { member, extension, daysLeft } = await grantedMember();
  const extend = extension();
  const replies = [...(await Promise.all([extend(), extend(), extend()])), await extend()];
  expect(replies[0].status).toBe(200);
  expect(replies).toEqual(Array(4).fill(replies[0]));
  expect(await daysLeft()).toBe(31);
  expect((await auditOf(operator, member)).map(({ kind }) => kind)).toEqual(['membership.extend', 'membership.grant']);

  await extension()();
  expect(await daysLeft()).toBe(61);
});

test('a change that could not be made twice is answered as it was the first time', async () => {
  const player = new Player(site);
  const { username } = player;
  async function twice(person, ...request) {
    const send = change(person, ...request);
    const first = await send();
    expect([request, first.status < 300]).toEqual([request, true]);
    expect([request, await send()]).toEqual([request, first]);
    return first.body;
  }
  const { account } = await twice(player, 'POST', '/accounts', { username, password: PASSWORD });
  await twice(player, 'POST', '/sessions', { username, password: PASSWORD });
  expect((await player.ok('GET', '/account/sessions')).sessions).toHaveLength(2);
  await twice(player, 'PUT', '/account/password', { currentPassword: PASSWORD, newPassword: 'another password' });
  const key = await twice(player, 'POST', '/keys', { name: 'Script', scopes: ['analysis'] });
  await twice(player, 'DELETE', `/keys/${key.key.id}`, {});
  const library = await twice(player, 'POST', '/libraries', { name: 'Games', fileBytes: 10 });
  await twice(player, 'DELETE', `/libraries/${library.id}`, {});
  const link = await twice(operator, 'POST', `/admin/members/${account.id}/reset-link`, { reason });
  await twice(player, 'POST', '/password-reset', { token: link.url.split('#')[1], password: PASSWORD });
  expect((await player.ok('GET', '/sessions/current')).account.id).toBe(account.id);
});

test('a key stands for one request of one person, and a refusal is not kept', async () => {
  const [one, other] = [await new Player(site).signUp(), await new Player(site).signUp()];
  const key = { 'idempotency-key': randomUUID() };
  const make = async (person, name) => (await person.send('POST', '/keys', { name, scopes: ['analysis'] }, key)).body;
  const secrets = [await make(one, 'A'), await make(one, 'B'), await make(other, 'A')].map(({ secret }) => secret);
  expect(new Set(secrets).size).toBe(3);
  const guess = { username: one.username, password: 'a wrong guess' };
  expect((await one.send('POST', '/sessions', { ...guess, password: PASSWORD }, key)).status).toBe(201);
  expect(await new Player(site).send('POST', '/sessions', guess, key)).toMatchObject(refusal(401, 'WRONG_CREDENTIALS'));

  const path = `/admin/members/${one.id}/membership`;
  const extend = change(operator, 'POST', `${path}/extend`, { days: 1 });
  expect(await extend()).toMatchObject(refusal(409, 'NO_MEMBERSHIP'));
  await operator.ok('POST', `${path}/grant`, { until: new Date(site.now + 86_400_000).toISOString() });
  expect((await extend()).status).toBe(200);

  const guessable = await one.send('POST', '/record/reset', {}, { 'idempotency-key': '1' });
  expect(guessable).toMatchObject(refusal(400, 'INVALID_REQUEST'));
});

test('a crash between a change and its receipt doubles nothing, and receipts hold no readable secret', async () => {
  const { member, extension, daysLeft } = await grantedMember();
  const changes = [
    extension(),
    change(member, 'POST', '/record/reset', {}),
    change(member, 'POST', '/libraries', { name: 'Games', fileBytes: 10 }),
    change(member, 'POST', '/openings/uploads?colour=white', '1. e4 e5 *', {
      'content-type': 'application/x-chess-pgn',
    }),
    change(operator, 'POST', '/replays', { kind: 'lists' }),
    change(member, 'POST', '/keys', { name: 'Script', scopes: ['analysis'] }),
  ];
  const sendAll = async () => (await Promise.all(changes.map((send) => send()))).map(({ body }) => body);
  const first = await sendAll();
  const version = await site.version(member);

  await site.stop();
  const { db, close } = await openDatabase(site.place.settings);
  const stored = [];
  for (const service of ['account', 'billing', 'analysis', 'drill', 'ranking'])
    stored.push(...(await db.execute(sql`delete from ${sql.identifier(service)}.receipts returning reply`)).rows);
  await close();
  await site.start(site.place.settings);

  const readable = stored.flatMap(({ reply }) => reply.split('.').map((part) => Buffer.from(part, 'base64url')));
  expect(stored.length).toBeGreaterThanOrEqual(changes.length);
  expect(readable.join()).not.toContain(first.at(-1).secret);
  const second = await sendAll();
  const idsOf = (replies) => replies.map((reply) => reply.id ?? reply.key?.id ?? reply.repertoire?.id);
  expect(idsOf(second)).toEqual(idsOf(first));
  expect(await daysLeft()).toBe(31);
  expect(await site.version(member)).toBe(version);
  const grant = await site.clients.keys.exchangeKey({ secret: second.at(-1).secret, scope: 'SCOPE_ANALYSIS' });
  expect(grant.playerId).toBe(member.id);
});
