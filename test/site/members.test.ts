import { AccountEvent } from '@chessdrills/contracts/account';
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { POSTGRES } from '../../packages/runtime/test/databases';
import { actingAs, auditOf, firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal } from '../support/player';
import { run, serve } from '../support/process';
import { startedFolderCopy, useSite } from '../support/site';

const site = useSite();
const HOUR = 3_600_000;
const reason = 'For the test';
let operator;
beforeAll(async () => void (operator = await firstOperator(site)));

const newPlayer = (username?) => Object.assign(new Player(site), username && { username }).signUp();
const signIn = (username, password = PASSWORD) => new Player(site).send('POST', '/sessions', { username, password });
const change = (member, part, body, by = operator) =>
  by.send('PUT', `/admin/members/${member.id}/${part}`, { reason, ...body });
const suspend = (member, suspended = true, by?) => change(member, 'suspension', { suspended }, by);
const setRoles = (member, roles, by?) => change(member, 'roles', { roles }, by);
const issueLink = (member) => operator.send('POST', `/admin/members/${member.id}/reset-link`, { reason });
const reset = (url, at = site) =>
  new Player(at).send('POST', '/password-reset', { token: url.trim().split('#')[1], password: 'a new password' });
const found = async (filter) =>
  (await operator.ok('GET', `/admin/members?${new URLSearchParams(filter)}`)).members.map(({ username }) => username);

test('making the first operator is in the audit log', async () => {
  expect(await auditOf(operator, operator)).toMatchObject([
    { kind: 'member.first-operator', operatorId: '', confirmed: true },
  ]);
});

test('members are found by name or id, an exact name first, and a search is only text', async () => {
  const players = [];
  for (const name of ['Tal', 'Talbot 100%', 'Vitali_y']) players.push(await ((site.now += 1), newPlayer(name)));
  await suspend(players[1]);

  expect(await found({ search: ' TAL' })).toEqual(['Tal', 'Vitali_y', 'Talbot 100%']);
  expect(await found({ search: '%' })).toEqual(['Talbot 100%']);
  expect(await found({ search: '_' })).toEqual(['Vitali_y']);
  expect(await found({ search: players[2].id.toUpperCase() })).toEqual(['Vitali_y']);
  expect(await found({ search: 'tal', suspended: 'true' })).toEqual(['Talbot 100%']);
  expect(await found({ search: 'tal', suspended: 'false' })).toEqual(['Tal', 'Vitali_y']);
  expect(await found({ role: 'operator' })).toEqual([operator.username]);

  const { total, nextPageToken: pageToken } = await operator.ok('GET', '/admin/members?search=tal&pageSize=2');
  expect(total).toBe(3);
  expect(await found({ search: 'tal', pageSize: '2', pageToken })).toEqual(['Talbot 100%']);
  expect(await operator.send('GET', '/admin/members?search=%00')).toMatchObject({ status: 400 });
});

test('sign-ups are counted by UTC day', async () => {
  site.now += 72 * HOUR;
  const before = await operator.ok('GET', '/admin/statistics/sign-ups?days=2');
  await newPlayer();
  const day = new Date(site.now).toISOString().slice(0, 10);
  expect(await operator.ok('GET', '/admin/statistics/sign-ups?days=2')).toEqual({
    signUps: [
      { day: expect.any(String), count: 0 },
      { day, count: 1 },
    ],
    accounts: before.accounts + 1,
  });
});

test('a suspension holds at once, leaves the account open, and can be undone', async () => {
  const player = await new Player(site).join();
  await player.ask({ lists: 'none' });
  await suspend({ id: player.id.toUpperCase() });
  await suspend(player);

  expect(await player.send('POST', '/questions', { drill: 'count' })).toMatchObject(refusal(403, 'SUSPENDED'));
  expect((await signIn(player.username)).body.account).toMatchObject({ suspended: true, roles: [] });
  expect((await player.ok('GET', '/account/sessions')).sessions).toHaveLength(2);
  expect(await player.ok('GET', '/membership')).toMatchObject({ plan: 'free' });

  await suspend(player, false);
  await player.ask({ lists: 'none' });
  const entry = (kind) => ({ kind, reason, operatorId: operator.id, confirmed: true });
  expect(await auditOf(operator, player)).toMatchObject([entry('member.restore'), entry('member.suspend')]);
});

test('a role holds at once, and not through a suspension', async () => {
  const player = await newPlayer();
  const look = async () => (await player.send('GET', '/admin/members')).status;
  expect(await look()).toBe(403);
  expect((await setRoles(player, ['operator', 'operator'])).body.roles).toEqual(['player', 'operator']);
  expect(await look()).toBe(200);
  expect(await suspend(player, true, player)).toMatchObject(refusal(409, 'OWN_ACCOUNT'));
  await suspend(player);
  expect(await look()).toBe(403);
  expect(await setRoles(operator, [])).toMatchObject(refusal(409, 'LAST_OPERATOR'));
  await suspend(player, false);
  expect((await setRoles(player, [], player)).status).toBe(200);
  expect(await look()).toBe(403);
});

test('the last operator cannot be demoted, suspended or deleted, and the tries leave no audit entry', async () => {
  const last = refusal(409, 'LAST_OPERATOR');
  expect(await setRoles(operator, ['analyst'])).toMatchObject(last);
  expect(await suspend(operator)).toMatchObject(last);
  expect(await operator.send('POST', '/account/deletion', { password: PASSWORD })).toMatchObject(last);
  expect(await auditOf(operator, operator)).toHaveLength(1);

  await site.clients.account.createSimulatedPlayerLink({ username: 'Made up' });
  const [madeUp] = (await operator.ok('GET', '/admin/members?search=made+up')).members;
  expect(await setRoles(madeUp, ['operator'])).toMatchObject(refusal(409, 'SIMULATED'));
  const another = site.clients.members.createSimulatedAnalyst({ username: 'Made up too', operator: true });
  await expect(another).rejects.toMatchObject({ reason: 'OPERATOR_EXISTS' });
});

test.each([
  ['demote', (by, other, as) => site.clients.members.setRoles({ playerId: other.id, reason }, as)],
  [
    'suspend',
    (by, other, as) => site.clients.members.setSuspension({ playerId: other.id, suspended: true, reason }, as),
  ],
  ['resign', (by, other, as) => site.clients.members.setRoles({ playerId: by.id, reason }, as)],
  ['delete', (by, other, as) => site.clients.account.deleteAccount({ password: PASSWORD }, as)],
])('of two operators who race to %s, one is left', async (_, remove) => {
  for (let round = 0; round < (POSTGRES ? 5 : 1); round++) {
    const pair = [operator, await newPlayer()];
    await setRoles(pair[1], ['operator']);
    const tokens = await Promise.all(pair.map(actingAs));
    const results = await Promise.allSettled(pair.map((by, index) => remove(by, pair[1 - index], tokens[index])));
    expect(results.flatMap((result) => result.reason?.reason ?? [])).toEqual(['LAST_OPERATOR']);

    const accounts = await Promise.all(pair.map(async (one) => (await one.ok('GET', '/sessions/current')).account));
    const left = pair.filter((_, index) => accounts[index]?.roles.includes('operator'));
    expect(left).toHaveLength(1);
    [operator] = left;
  }
});

test('a change needs a reason, and a member', async () => {
  const player = await newPlayer();
  expect(await change(player, 'suspension', { suspended: true, reason: ' ' })).toMatchObject(
    refusal(400, 'REASON_REQUIRED'),
  );
  expect(await suspend({ id: randomUUID() })).toMatchObject(refusal(404, 'MEMBER_NOT_FOUND'));
  expect(await setRoles(player, ['king'])).toMatchObject({ status: 400 });
  expect(await auditOf(operator, player)).toEqual([]);
});

test('a renamed member signs in by the new name, and the old one is free', async () => {
  const player = await newPlayer('Rude');
  expect(await change(player, 'name', { username: 'TAL' })).toMatchObject(refusal(409, 'NAME_TAKEN'));
  expect(await change(player, 'name', { username: 'x' })).toMatchObject(refusal(400, 'INVALID_NAME'));
  expect((await change(player, 'name', { username: ' Polite ' })).body.username).toBe('Polite');
  expect((await signIn('polite')).body.account.id).toBe(player.id);
  await newPlayer('Rude');
  expect(await auditOf(operator, player)).toMatchObject([{ summary: 'Renamed “Rude” to “Polite”' }]);
});

test("an operator ends one of a member's sessions, or all", async () => {
  const player = await newPlayer();
  const phone = new Player(site);
  await phone.send(
    'POST',
    '/sessions',
    { username: player.username, password: PASSWORD },
    { 'user-agent': 'Android Firefox/140.0' },
  );
  const statuses = () => Promise.all([player, phone].map(async (one) => (await one.send('GET', '/record')).status));
  expect(await statuses()).toEqual([200, 200]);

  const { sessions } = await operator.ok('GET', `/admin/members/${player.id}`);
  const sessionId = sessions.find(({ device }) => device === 'Firefox on Android').id;
  await operator.ok('POST', `/admin/members/${player.id}/sign-out`, { sessionId });
  expect(await statuses()).toEqual([200, 401]);
  await operator.ok('POST', `/admin/members/${player.id}/sign-out`, {});
  expect(await statuses()).toEqual([401, 401]);
});

test('an issued link works once, and ends at a day, at another link, and at a change of roles', async () => {
  const player = await newPlayer();
  const invalid = refusal(403, 'INVALID_LINK');
  for (const spoil of [() => (site.now += 24 * HOUR), () => issueLink(player), () => setRoles(player, ['analyst'])]) {
    const { url } = (await issueLink(player)).body;
    await spoil();
    expect(await reset(url)).toMatchObject(invalid);
  }
  const { url } = (await issueLink(player)).body;
  const results = await Promise.all([reset(url), reset(url)]);
  expect(results.map(({ status }) => status).sort()).toEqual([201, 403]);
  expect((await signIn(player.username, 'a new password')).status).toBe(201);
  expect(await issueLink(operator)).toMatchObject(refusal(409, 'OWN_ACCOUNT'));
});

test('a deleted account leaves a tombstone after its other events, a free name, and no words in the audit log', async () => {
  const player = await newPlayer('Leaver');
  await change(player, 'name', { username: 'Leaving' });
  site.now -= 1_000;
  await suspend(player);
  await setRoles(player, ['analyst']);
  expect(await player.send('POST', '/account/deletion', { password: 'not this' })).toMatchObject(
    refusal(403, 'WRONG_PASSWORD'),
  );
  await player.ok('POST', '/account/deletion', { password: PASSWORD });

  const { events } = await site.clients.log('account').readEvents({ log: 'account', stream: player.id });
  expect(
    events.map((event) => [event.previousVersion, event.version, AccountEvent.decode(event.payload).event.$case]),
  ).toEqual([
    [0, 1, 'accountCreated'],
    [1, 3, 'suspensionChanged'],
    [3, 5, 'accountErased'],
  ]);
  expect(events[1].time).toEqual(events[0].time);
  expect(await auditOf(operator, player)).toMatchObject(Array(3).fill({ summary: '', reason: '' }));
  expect(await operator.send('GET', `/admin/members/${player.id}`)).toMatchObject(refusal(404, 'MEMBER_NOT_FOUND'));
  expect((await newPlayer('Leaving')).id).not.toBe(player.id);
});

test('without a mail server, no address is taken and no reset is offered', async () => {
  const none = refusal(409, 'NO_MAIL_SERVER');
  expect(await operator.ok('GET', '/password-reset')).toEqual({ byMail: false });
  expect(await operator.send('POST', '/password-reset/mail', { nameOrEmail: 'Tal' })).toMatchObject(none);
  expect(await operator.send('PUT', '/account/email', { email: 'a@example.org', password: PASSWORD })).toMatchObject(
    none,
  );
  const newcomer = { username: 'Newcomer', password: PASSWORD, email: 'a@example.org' };
  expect(await new Player(site).send('POST', '/accounts', newcomer)).toMatchObject(none);
});

test('operator-link asks which of several operators, and lets that one in', async () => {
  await setRoles(await newPlayer('Deputy'), ['operator']);
  const { address, credential } = site.server.host.internalPort;
  const deployed = POSTGRES ? site.place.settings : { ACCOUNT_ADDRESS: address, SERVICE_CREDENTIAL: credential };
  const link = (...name) => run(['operator-link', ...name], { ...deployed, PUBLIC_URL: 'https://drills.example.org' });
  site.now = Date.now();

  expect(await link()).toEqual({ status: 1, output: expect.stringMatching(/several operators[^]*"Deputy"/) });
  expect(await link('Tal')).toEqual({ status: 1, output: expect.stringContaining('No operator has that name') });
  const { output } = await link('deputy');
  expect(output).toContain('https://drills.example.org/reset-password#');
  const { account } = (await reset(output)).body;
  expect(account.username).toBe('Deputy');
  expect((await auditOf(operator, account))[0]).toMatchObject({ kind: 'member.operator-link', operatorId: '' });
});

(POSTGRES ? test.skip : test)(
  'operator-link works on a data folder, whether its site is running or was killed',
  async () => {
    const { settings, remove } = await startedFolderCopy();
    const link = async () => /http\S+/.exec((await run(['operator-link'], settings)).output)[0];
    let server = await serve(settings);
    try {
      expect(statSync(join(settings.DATA_DIR, 'running.json')).mode & 0o777).toBe(0o600);
      const [page, token] = (await link()).split('#');
      expect(page).toBe(`${server.url}/first-operator`);
      await new Player(server).ok('POST', '/accounts/operator', { username: 'Sole', password: PASSWORD, token });

      await server.end('SIGKILL');
      const whileStopped = await link();
      server = await serve(settings);
      expect((await reset(whileStopped, server)).body.account.username).toBe('Sole');
    } finally {
      await server.end();
      await remove();
    }
  },
);
