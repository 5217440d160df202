import { strFromU8, unzipSync } from 'fflate';
import { POSTGRES } from '../../packages/runtime/test/databases';
import { Mailbox } from '../support/mailbox';
import { firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { Site, useSite } from '../support/site';

const HOUR = 3_600_000;
const NEW_PASSWORD = 'battery staple';
const INVALID_LINK = refusal(403, 'INVALID_LINK');

const mailbox = new Mailbox();
const settings = { PUBLIC_URL: 'https://drills.example.org', MEMBERSHIP: 'free' };
beforeAll(async () => void Object.assign(settings, await mailbox.open()));
const site = useSite(settings);
afterAll(() => mailbox.close());
let operator;
beforeAll(async () => void (operator = await firstOperator(site)));

// Each test starts with the limits on attempts run out.
beforeEach(() => void (site.now += HOUR));

const post = (path, body) => new Player(site).send('POST', path, body);
const accountOf = async (player) => (await player.ok('GET', '/sessions/current')).account;
const statusOf = async (player) => (await player.send('GET', '/record')).status;
const setEmail = (player, email, password = PASSWORD) => player.send('PUT', '/account/email', { email, password });
const forgot = (nameOrEmail) => post('/password-reset/mail', { nameOrEmail });
const reset = ({ token }, password = NEW_PASSWORD) => post('/password-reset', { token, password });
const confirm = ({ token }) => post('/email-confirmation', { token });

function mailsTo(address, subject, count = 1) {
  return eventually(() => {
    expect(mailbox.to(address, subject)).toHaveLength(count);
    return mailbox.to(address, subject);
  });
}

async function playerWithEmail({ confirmed = true } = {}) {
  const player = await new Player(site).signUp();
  player.email = `${player.username}@example.org`;
  await setEmail(player, player.email);
  if (confirmed) await confirm((await mailsTo(player.email, /Confirm/))[0]);
  return player;
}

/** Another session, whose token the gateway has cached. */
async function elsewhere({ username }, headers = {}) {
  const other = new Player(site);
  await other.send('POST', '/sessions', { username, password: PASSWORD }, headers);
  expect(await statusOf(other)).toBe(200);
  return other;
}

test('a change of password needs the current one, and ends the other sessions at once', async () => {
  const player = await new Player(site).signUp();
  const other = await elsewhere(player);
  const change = (currentPassword, newPassword) =>
    player.send('PUT', '/account/password', { currentPassword, newPassword });
  expect(await change('not this', NEW_PASSWORD)).toMatchObject(refusal(403, 'WRONG_PASSWORD'));
  expect(await change(PASSWORD, 'short')).toMatchObject(refusal(400, 'INVALID_PASSWORD'));
  expect(await statusOf(other)).toBe(200);

  expect((await change(PASSWORD, NEW_PASSWORD)).status).toBe(204);
  expect([await statusOf(player), await statusOf(other)]).toEqual([200, 401]);
  expect((await post('/sessions', { username: player.username, password: PASSWORD })).status).toBe(401);
  expect((await post('/sessions', { username: player.username, password: NEW_PASSWORD })).status).toBe(201);
});

test('whoever holds a session gets ten guesses at its password, on all routes together', async () => {
  const player = await new Player(site).signUp();
  for (let tries = 0; tries < 10; tries++) expect((await setEmail(player, null, 'wrong guess')).status).toBe(403);
  expect(await player.send('POST', '/account/deletion', { password: PASSWORD })).toMatchObject(
    refusal(429, 'TOO_MANY_ATTEMPTS'),
  );
});

test("a player sees and ends their own sessions, and nobody else's", async () => {
  const player = await new Player(site).signUp();
  const createdAt = new Date(site.now).toISOString();
  const [phone, laptop] = [await elsewhere(player, { 'user-agent': 'iPhone Safari/604.1' }), await elsewhere(player)];
  site.now += HOUR;
  const { sessions, currentId } = await player.ok('GET', '/account/sessions');
  expect(sessions[0]).toEqual({
    id: currentId,
    device: 'Unknown device',
    createdAt,
    lastUsedAt: new Date(site.now).toISOString(),
  });

  const path = `/account/sessions/${sessions.find(({ device }) => device === 'Safari on iPhone').id}`;
  expect(await (await new Player(site).signUp()).send('DELETE', path)).toMatchObject(refusal(404, 'SESSION_NOT_FOUND'));
  await player.ok('DELETE', path);
  expect([await statusOf(phone), await statusOf(laptop)]).toEqual([401, 200]);
  await player.ok('DELETE', '/account/sessions');
  expect([await statusOf(player), await statusOf(laptop)]).toEqual([200, 401]);
});

test.each(['nobody', ' ', 'a@example.org, b@example.org', 'a@example.org\r\nBcc: b@example.org', 'A <a@example.org>'])(
  'the address %j is refused',
  async (email) =>
    expect(await setEmail(await new Player(site).signUp(), email)).toMatchObject(refusal(400, 'INVALID_EMAIL')),
);

test('an address is confirmed by its own link, once, and another account may have it too', async () => {
  const player = await playerWithEmail({ confirmed: false });
  const [first] = await mailsTo(player.email, /Confirm/);
  expect(first).toMatchObject({
    from: 'drills@example.org',
    link: `${settings.PUBLIC_URL}/confirm-email#${first.token}`,
  });
  expect(await reset(first)).toMatchObject(INVALID_LINK);

  const { email } = await playerWithEmail();
  expect((await setEmail(player, email)).status).toBe(204);
  expect(await confirm(first)).toMatchObject(INVALID_LINK);
  expect(await accountOf(player)).toMatchObject({ canSendMail: true, email: { address: email, confirmed: false } });

  await player.ok('POST', '/account/email/link');
  const [, second, third] = await mailsTo(email, /Confirm/, 3);
  expect((await confirm(second)).status).toBe(204);
  expect(await confirm(third)).toMatchObject(INVALID_LINK);
  expect((await accountOf(player)).email.confirmed).toBe(true);

  const { members } = await operator.ok('GET', `/admin/members?search=${email.toUpperCase()}`);
  expect(members).toHaveLength(2);

  await operator.ok('PUT', `/admin/members/${player.id}/name`, { username: 'Support', reason: 'Joined the staff' });
  expect((await mailsTo(email, /name was changed/))[0].text).toContain('Sign in as "Support"');
  await new Player(site).ok('POST', '/sessions', { username: 'support', password: PASSWORD });
});

test('a mailed link resets the password once, and ends every session and other link', async () => {
  const player = await playerWithEmail();
  expect(await statusOf(player)).toBe(200);
  await forgot(player.username);
  await forgot(` ${player.email.toUpperCase()}`);
  const [first, second] = await mailsTo(player.email, /Reset/, 2);
  expect(first.link).toBe(`${settings.PUBLIC_URL}/reset-password#${first.token}`);
  expect((await post('/password-reset/check', { token: first.token })).body).toEqual({ username: player.username });

  expect(await reset(first, 'short')).toMatchObject(refusal(400, 'INVALID_PASSWORD'));
  expect((await reset(first)).body.account.id).toBe(player.id);
  expect(await statusOf(player)).toBe(401);
  for (const mail of [first, second]) expect(await reset(mail)).toMatchObject(INVALID_LINK);
  expect((await mailsTo(player.email, /password was changed/))[0].text).toContain(player.username);
});

test('a mailed link ends after an hour, and with its address', async () => {
  const player = await playerWithEmail();
  await forgot(player.username);
  const [expiring] = await mailsTo(player.email, /Reset/);
  site.now += HOUR;
  expect(await reset(expiring)).toMatchObject(INVALID_LINK);

  await forgot(player.username);
  const [, fresh] = await mailsTo(player.email, /Reset/, 2);
  await setEmail(player, null);
  expect(await reset(fresh)).toMatchObject(INVALID_LINK);
  expect((await accountOf(player)).email).toBeNull();
  await mailsTo(player.email, /address was changed/);
});

test('asking for a reset says the same of everyone, and mails only a confirmed address', async () => {
  const [unconfirmed, confirmed] = [await playerWithEmail({ confirmed: false }), await playerWithEmail()];
  for (const typed of ['Nobody', 'nobody@example.org', unconfirmed.username, unconfirmed.email, confirmed.email]) {
    site.now += 1;
    const statuses = [];
    for (let tries = 0; tries < 4; tries++) statuses.push((await forgot(typed)).status);
    expect(statuses).toEqual([204, 204, 204, 429]);
  }
  // Mail goes out oldest first.
  await mailsTo(confirmed.email, /Reset/, 3);
  expect([...mailbox.to(unconfirmed.email, /Reset/), ...mailbox.to('nobody@example.org')]).toEqual([]);
});

test('mail that is put off, or that the relay refuses, waits through a restart; mail to nobody is dropped', async () => {
  mailbox.refusing.set('gone@example.org', 550).set('busy@example.org', 451).set('relayed@example.org', 530);
  for (const email of mailbox.refusing.keys()) await setEmail(await new Player(site).signUp(), email);
  await eventually(() => expect(mailbox.refused).toHaveLength(3));
  await site.stop();
  mailbox.refusing.clear();
  const sent = mailbox.mails.length;
  site.now += HOUR;
  await site.start({ ...site.place.settings, ...settings });

  const { email } = ((site.now += 1), await playerWithEmail());
  const recipients = mailbox.mails.slice(sent).flatMap(({ to }) => to);
  expect(recipients.sort()).toEqual(['busy@example.org', email, 'relayed@example.org']);
  expect(mailbox.mails.at(-1).greeting).toBe('drills.example.org');
});

(POSTGRES ? test : test.skip)('two replicas send each mail once', async () => {
  const replica = Object.assign(new Site(), { now: site.now });
  await replica.start({ ...site.place.settings, ...settings });
  const players = await Promise.all(Array.from({ length: 20 }, () => playerWithEmail())).finally(() => replica.stop());
  expect(players.map(({ email }) => mailbox.to(email).length)).toEqual(players.map(() => 1));
});

test("the download has the account's records and no secret, and deletion ends every session at once", async () => {
  const player = await playerWithEmail();
  const other = await elsewhere(player);
  const response = await fetch(`${site.url}/api/v1/account/export`, { headers: { cookie: player.cookie } });
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const text = strFromU8(files[Object.keys(files).find((name) => name.endsWith('account.json'))]);
  expect(JSON.parse(text)).toMatchObject({
    account: { username: player.username, email: player.email },
    sessions: { length: 2 },
  });
  expect(text).not.toMatch(/argon2|hash|[0-9a-f]{64}/i);

  await forgot(player.username);
  const [mail] = await mailsTo(player.email, /Reset/);
  await player.ok('POST', '/account/deletion', { password: PASSWORD });
  expect(await statusOf(other)).toBe(401);
  expect(await reset(mail)).toMatchObject(INVALID_LINK);
});

describe('the weekly mail', () => {
  const [DAY, WEEKLY] = [24 * HOUR, /Your week/];
  const isSubscribed = async (player) => (await accountOf(player)).preferences.weeklyMail;
  let reader, mail;

  /** Mails go out in the order of subscribing. */
  async function subscriber(options?) {
    const player = await playerWithEmail(options);
    await player.ok('PATCH', '/preferences', { weeklyMail: true });
    await player.play({ lists: 'none' });
    return player;
  }

  test('goes to subscribers with a confirmed address, and one failure holds up no other', async () => {
    site.now += DAY - (site.now % DAY) + HOUR;
    const [full, suspended, left] = [await subscriber(), await subscriber(), await subscriber()];
    const unconfirmed = await subscriber({ confirmed: false });
    reader = await subscriber();
    mailbox.refusing.set(full.email, 452);
    await left.ok('PATCH', '/preferences', { weeklyMail: false });
    await operator.ok('PUT', `/admin/members/${suspended.id}/suspension`, { suspended: true, reason: 'Testing' });
    const rating = async () =>
      (await reader.ok('GET', '/ratings')).ratings.find(({ drill }) => drill === 'count').rating;
    site.now += 2 * DAY;
    for (const error of [0, 0, 1]) await reader.play({ lists: 'none', error });
    const atWeeksEnd = await rating();
    site.now += 5 * DAY - HOUR / 2;
    // This one belongs to the next mail.
    await reader.play({ lists: 'none' });
    site.now += HOUR;

    [mail] = await mailsTo(reader.email, WEEKLY);
    expect(mail.text).toContain('you played on 2 days and gave 4 answers, 75% of them right.');
    expect(mail.text).toContain(
      `Count the square: ${atWeeksEnd}, ${atWeeksEnd > 1000 ? 'up' : 'down'} ${Math.abs(atWeeksEnd - 1000)}\n`,
    );
    expect(mail.text).toContain('Missed questions: 1\n');
    expect(mail.link).toBe(`${settings.PUBLIC_URL}/today`);
    expect([full, suspended, left, unconfirmed].flatMap(({ email }) => mailbox.to(email, WEEKLY))).toEqual([]);

    // Turning it off and on brings no second mail.
    for (const weeklyMail of [false, true]) await reader.ok('PATCH', '/preferences', { weeklyMail });
    mailbox.refusing.delete(full.email);
    site.now += HOUR;
    await mailsTo(full.email, WEEKLY);
    expect(mailbox.to(reader.email, WEEKLY)).toHaveLength(1);
  });

  test('is stopped by a POST to the link of any earlier mail, and not by a GET', async () => {
    await reader.answer(await reader.ok('POST', '/sets/daily/questions', {}));
    site.now += 7 * DAY;
    expect((await mailsTo(reader.email, WEEKLY, 2))[1].text).toContain('on 1 day and gave 2 answers,');
    const link = mail.text.trim().split('\n').at(-1);
    expect(mail.headerLines).toEqual(
      expect.arrayContaining([`List-Unsubscribe: <${link}>`, 'List-Unsubscribe-Post: List-Unsubscribe=One-Click']),
    );
    const url = link.replace(settings.PUBLIC_URL, site.url);
    await (await fetch(url)).text();
    expect(await isSubscribed(reader)).toBe(true);

    const multipart = new FormData();
    multipart.set('List-Unsubscribe', 'One-Click');
    const token = new URL(link).searchParams.get('token');
    for (const unsubscribe of [
      () => fetch(url, { method: 'POST', body: new URLSearchParams('List-Unsubscribe=One-Click') }),
      () => fetch(url, { method: 'POST', body: multipart }),
      () => post('/weekly-mail/unsubscribe', { token }),
    ]) {
      await reader.ok('PATCH', '/preferences', { weeklyMail: true });
      expect((await unsubscribe()).status).toBeLessThan(300);
      expect(await isSubscribed(reader)).toBe(false);
    }
    expect(await post('/weekly-mail/unsubscribe', { token: token.slice(0, -1) })).toMatchObject(INVALID_LINK);
    expect(await post('/sessions/link', { token })).toMatchObject(INVALID_LINK);
    expect(await reset({ token })).toMatchObject(INVALID_LINK);
  });
});

describe('a recovery address given at sign-up', () => {
  const signUp = (player, email, headers = {}) =>
    player.send('POST', '/accounts', { username: player.username, password: PASSWORD, email }, headers);

  test('is mailed once, however often the request is repeated, and resets the password once confirmed', async () => {
    const player = new Player(site);
    const [address, headers] = [`${player.username}@example.org`, { 'idempotency-key': crypto.randomUUID() }];
    const first = await signUp(player, address, headers);
    expect(first.body.account.email).toEqual({ address, confirmed: false });
    expect(await signUp(player, address, headers)).toMatchObject({ status: 201, body: first.body });

    await forgot(address);
    await confirm((await mailsTo(address, /Confirm/))[0]);
    await forgot(address);
    expect((await reset((await mailsTo(address, /Reset/))[0])).status).toBe(201);
    expect(mailbox.to(address, /Confirm/)).toHaveLength(1);
  });

  test('is taken in the same way when someone else has it', async () => {
    const { email: address } = await playerWithEmail();
    const { status, body } = await signUp(new Player(site), address);
    expect([status, body.account.email]).toEqual([201, { address, confirmed: false }]);
  });

  test('makes no account if it is faulty, or if the network has asked for too many confirmations', async () => {
    const player = new Player(site);
    expect(await signUp(player, 'a@example.org\r\nBcc: b@example.org')).toMatchObject(refusal(400, 'INVALID_EMAIL'));
    // Ten accounts, each with its five mails an hour, use up the fifty of one network address.
    for (let accounts = 0; accounts < 10; accounts++) {
      const other = new Player(site);
      await signUp(other, `${other.username}@example.org`);
      for (let mails = 1; mails < 5; mails++) await other.ok('POST', '/account/email/link', {});
    }
    expect(await signUp(player, 'one-more@example.org')).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));
    expect(await signUp(player, '')).toMatchObject({ status: 201, body: { account: { email: null } } });
  });
});
