import { AccountEvent } from '@chessdrills/contracts/account';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { useSite } from '../support/site';

const site = useSite({ SIGN_UPS_PER_HOUR: '40' });
const signUp = (username, password = PASSWORD) => new Player(site).send('POST', '/accounts', { username, password });
const signIn = (username, password = PASSWORD, headers = {}) =>
  new Player(site).send('POST', '/sessions', { username, password }, headers);
const HOUR = 3_600_000;

// Each test starts with the limits on attempts run out.
beforeEach(() => void (site.now += HOUR));

test('a name and a password make an account, whose cookie scripts cannot read', async () => {
  const { status, body, headers } = await signUp('Rook Lift');
  expect(status).toBe(201);
  expect(body.account).toMatchObject({ username: 'Rook Lift', roles: ['player'], simulated: false });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
});

test('a name is the same however it is typed, and so is a password', async () => {
  await signUp('  Éclair   Nine ', 'pâssword one');
  const { body } = await signIn('e\u0301CLAIR nine ', 'pa\u0302ssword one');
  expect(body.account.username).toBe('Éclair Nine');
  expect(await signUp('éclair ｎｉｎｅ')).toMatchObject(refusal(409, 'NAME_TAKEN'));
});

test('of racing sign-ups for one name, one wins', async () => {
  const results = await Promise.all(['Race', 'race', 'RACE', 'rAce'].map((name) => signUp(name)));
  expect(results.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
});

test.each(['a', 'x'.repeat(31), 'nul\0', 'right\u202eleft', 'zero\u200bwidth', '\u3164\u3164', 'half\ud800'])(
  'the name %j is refused',
  async (name) => expect(await signUp(name)).toMatchObject({ status: 400 }),
);

test('a visitor cannot take a name that passes for the staff', async () => {
  expect(await signUp('Admin')).toMatchObject(refusal(400, 'INVALID_NAME'));
});

test('a short password is refused', async () => {
  expect(await signUp('Short', 'seven77')).toMatchObject(refusal(400, 'INVALID_PASSWORD'));
});

test.each(["<b>'; drop table--", '=1+1'])('the name %j stays text', async (name) => {
  await signUp(name);
  expect((await signIn(name)).body.account.username).toBe(name);
});

test('signing out ends the session itself, not only its cookie', async () => {
  const player = await new Player(site).signUp();
  const { cookie } = player;
  await player.ok('GET', '/record');
  await player.ok('DELETE', '/sessions/current');
  player.cookie = cookie;
  expect(await player.send('GET', '/record')).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));
  expect(await player.ok('GET', '/sessions/current')).toEqual({ account: null });
});

test('a session lasts while it is used, and ends after 30 idle days', async () => {
  const session = (await new Player(site).signUp()).cookie.split('=')[1];
  const exchangeAfter = (days) => ((site.now += days * 24 * HOUR), site.clients.account.exchangeSession({ session }));
  await exchangeAfter(29);
  await exchangeAfter(29);
  await expect(exchangeAfter(31)).rejects.toMatchObject({ reason: 'NOT_SIGNED_IN' });
});

test('ten wrong passwords stop the guessing for a while, whatever address is claimed', async () => {
  const { username } = await new Player(site).signUp();
  for (let tries = 0; tries < 12; tries++) expect((await signIn(username)).status).toBe(201);
  for (let tries = 0; tries < 10; tries++) {
    const claim = { 'x-forwarded-for': `192.0.2.${tries}` };
    expect(await signIn(username, 'wrong guess', claim)).toMatchObject(refusal(401, 'WRONG_CREDENTIALS'));
  }
  expect(await signIn(username)).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));

  const proof = { $case: 'credentials', value: { username, password: PASSWORD } };
  expect(await site.clients.account.signIn({ proof, address: 'elsewhere' })).toMatchObject({ account: { username } });
  site.now += HOUR / 4;
  expect((await signIn(username)).status).toBe(201);
});

test('a name that could not exist is just a wrong one', async () => {
  expect(await signIn('nul\0')).toMatchObject(refusal(401, 'WRONG_CREDENTIALS'));
});

test('sign-ups from one address are limited', async () => {
  for (let count = 0; count < 40; count++) await new Player(site).signUp();
  expect(await signUp('One more')).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));
});

test('a change to some preferences keeps the others', async () => {
  const player = await new Player(site).signUp();
  await player.ok('PATCH', '/preferences', { theme: 'dark', hideClock: true, lessonsSeen: ['xray'] });
  await player.ok('PATCH', '/preferences', { todayMinutes: 15, sounds: false, publicPage: true });
  await player.ok('PATCH', '/preferences', { level: 3, hideClock: false });
  expect((await player.ok('GET', '/sessions/current')).account.preferences).toEqual({
    theme: 'dark',
    orientation: 'white',
    hideClock: false,
    autoAdvance: false,
    level: 3,
    lessonsSeen: ['xray'],
    rankedRulesSeen: false,
    todayMinutes: 15,
    sounds: false,
    publicPage: true,
    weeklyMail: false,
  });
  expect(await player.send('PATCH', '/preferences', { todayMinutes: 7 })).toMatchObject({ status: 400 });
  expect(await player.send('PATCH', '/preferences', { lessonsSeen: ['\0'] })).toMatchObject({ status: 400 });
});

test("an account's event reaches the log, and names nobody", async () => {
  const player = await new Player(site).signUp();
  const event = await eventually(async () => {
    const { events } = await site.clients.log('account').readEvents({ log: 'account', stream: player.id });
    expect(events).toHaveLength(1);
    return events[0];
  });
  expect(AccountEvent.decode(event.payload).event.value).toEqual({ roles: ['ROLE_PLAYER'], simulated: false });
});

test('the first operator is made by a link that expires, and works once', async () => {
  const newLink = async () => (await site.clients.account.createOperatorLink({})).link?.token;
  const use = (token, username) =>
    new Player(site).send('POST', '/accounts/operator', { token, username, password: PASSWORD });
  const expired = await newLink();
  site.now += HOUR;
  const [first, second] = [await newLink(), await newLink()];

  expect(await use(expired, 'Late')).toMatchObject(refusal(403, 'INVALID_LINK'));
  expect(await use('', 'Blank')).toMatchObject(refusal(403, 'INVALID_LINK'));
  expect(await use(first, 'Rook Lift')).toMatchObject(refusal(409, 'NAME_TAKEN'));
  expect((await use(first, 'Operator')).body.account.roles).toEqual(['player', 'analyst', 'operator']);
  expect(await use(second, 'Second')).toMatchObject(refusal(403, 'INVALID_LINK'));
  expect(await newLink()).toBeUndefined();
});

test("an operator's session ends at once, even when another gateway ends it", async () => {
  const operator = new Player(site);
  await operator.ok('POST', '/sessions', { username: 'Operator', password: PASSWORD });
  await operator.ok('GET', '/record');
  await site.clients.account.signOut({ session: operator.cookie.split('=')[1] });
  expect(await operator.send('GET', '/record')).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));
});

test('a sign-in link works once, and is never issued for a real player', async () => {
  const { link } = await site.clients.account.createSimulatedPlayerLink({ username: 'Sim Test' });
  const use = () => new Player(site).send('POST', '/sessions/link', { token: link.token });
  expect((await use()).body.account).toMatchObject({ username: 'Sim Test', simulated: true });
  expect(await use()).toMatchObject(refusal(403, 'INVALID_LINK'));

  const { username } = await new Player(site).signUp();
  await expect(site.clients.account.createSimulatedPlayerLink({ username })).rejects.toMatchObject({
    reason: 'NAME_TAKEN',
  });
});
