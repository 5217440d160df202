import { cardsIn, STARTERS } from '@chessdrills/drills';
import { INITIAL_FEN } from 'chessops/fen';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { urlOf } from '@chessdrills/ui/api/request';
import { fingerprintOf, requestToAdd } from '@chessdrills/ui/practice-data/repertoire-request';
import { firstOperator } from '../support/operator';
import { countsErringBy, PASSWORD, Player, refusal } from '../support/player';
import { packagePath } from '../support/product';
import { useSite } from '../support/site';
import { masterGames, outcomeOf } from '../support/uploads';
import { catalogue } from '../../scripts/check-starters/catalogue';

const site = useSite();
const DAY = 86_400_000;
const FEN = 'r1bqkbnr/pppp1ppp/8/4n3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 4';

/** A request as the downloaded file makes it. */
const fromApp = (method, path, bearer?, body?) =>
  new Player(site).send(method, `/app${path}`, body, { origin: 'null', authorization: `Bearer ${bearer}` });
const signIn = (key, password = PASSWORD) => fromApp('POST', '/sign-ins', key, { password });
const upload = async (pass, results) => (await fromApp('POST', '/results', pass, { results })).body;

async function joined() {
  const player = new Player(site);
  const credentials = { username: player.username, password: PASSWORD };
  const { key } = (await fromApp('POST', '/accounts', '', credentials)).body;
  player.id = (await player.ok('POST', '/sessions', credentials)).account.id;
  return { player, key, pass: (await signIn(key)).body.pass };
}

const result = (facts) => ({ id: randomUUID(), time: site.now - 1_000, millis: 4_000, fen: FEN, ...facts });
function counted(error = 0, more = {}) {
  const asked = ['e5', 'd4', 'f3'];
  return result({
    drill: 'count',
    level: 1,
    asked,
    given: countsErringBy(error, { fen: FEN, squares: asked }),
    ...more,
  });
}

describe('registration', () => {
  test('any origin may call, and no cookie is set', async () => {
    const headers = {
      origin: 'null',
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    const ask = (path) => fetch(`${site.url}/api/v1${path}`, { method: 'OPTIONS', headers });
    expect((await ask('/app/results')).headers.get('access-control-allow-origin')).toBe('*');
    expect((await ask('/progress/results')).headers.get('access-control-allow-origin')).toBeNull();

    const made = await fromApp('POST', '/accounts', '', { username: 'Filer', password: PASSWORD });
    expect([made.status, made.headers.get('set-cookie')]).toEqual([201, null]);
    const again = await fromApp('POST', '/accounts', '', { username: 'filer', password: 'another password' });
    expect(again).toMatchObject(refusal(409, 'NAME_TAKEN'));
    expect(again.headers.get('access-control-allow-origin')).toBe('*');
    expect((await fromApp('POST', '/keys', '', { username: 'filer', password: PASSWORD })).body.key).toMatch(/^cdk_/);
    expect(await fromApp('POST', '/keys', '', { username: 'filer', password: 'wrong' })).toMatchObject(
      refusal(401, 'WRONG_CREDENTIALS'),
    );
  });

  test('joining again carries on, and a copy has one key however often it registers', async () => {
    const player = new Player(site);
    const [credentials, copy] = [{ username: player.username, password: PASSWORD }, randomUUID()];
    const register = (path, more = {}) => fromApp('POST', path, '', { ...credentials, copy, ...more });
    const racing = await Promise.all([register('/accounts'), register('/accounts')]);
    expect(racing.map(({ status }) => status)).toEqual([201, 201]);
    const { key: spent } = (await register('/accounts')).body;
    for (const password of 'ab') await signIn(spent, password);
    const { key } = (await register('/keys')).body;
    expect(await fromApp('GET', '/summary', spent)).toMatchObject(refusal(401, 'KEY_INVALID'));
    expect(await signIn(key, 'c')).toMatchObject(refusal(401, 'WRONG_PASSWORD'));

    // Another account in the same copy takes nothing from this one.
    await register('/accounts', { username: new Player(site).username });
    expect((await fromApp('GET', '/summary', key)).body.username).toBe(player.username);
    await player.ok('POST', '/sessions', credentials);
    expect((await player.ok('GET', '/keys')).keys).toHaveLength(1);
    await register('/keys', { copy: randomUUID() });
    expect((await player.ok('GET', '/keys')).keys).toHaveLength(2);
  });

  test('joining under a taken name is limited as a sign-in is', async () => {
    const { username } = await new Player(site).signUp();
    const join = (password) => fromApp('POST', '/accounts', '', { username, password });
    for (let tries = 0; tries < 10; tries++)
      expect(await join('not the password')).toMatchObject(refusal(409, 'NAME_TAKEN'));
    expect(await join(PASSWORD)).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));
  });

  test('the key reads the summary, and nothing else', async () => {
    const { player, key } = await joined();
    await player.ok('POST', '/membership/free', {});
    await player.play();
    expect((await fromApp('GET', '/summary', key)).body).toMatchObject({
      username: player.username,
      member: true,
      answers: 1,
      retired: [],
      lists: { normal: { own: { answers: 1, rank: null } } },
    });
    expect((await fromApp('POST', '/results', key, { results: [counted()] })).status).toBe(401);
    expect((await fromApp('POST', '/libraries', key, { name: 'Games', fileBytes: 9 })).status).toBe(401);
    await expect(site.clients.keys.exchangeKey({ secret: key, scope: 'SCOPE_HISTORY' })).rejects.toMatchObject({
      reason: 'SCOPE_MISSING',
    });
    expect(await player.send('POST', '/keys', { name: 'Wide', scopes: ['app', 'drills'] })).toMatchObject(
      refusal(400, 'INVALID_SCOPE'),
    );

    const { secret } = await player.ok('POST', '/keys', { name: 'Script', scopes: ['drills'] });
    expect(await fromApp('GET', '/summary', secret)).toMatchObject(refusal(403, 'SCOPE_MISSING'));
  });

  test('the third wrong password in a row revokes that key alone, and does not lock the account', async () => {
    const { player, key } = await joined();
    const { secret: other } = await player.ok('POST', '/keys', { name: 'Laptop', scopes: ['app'] });
    const reasons = [];
    for (const password of ['a', 'b', PASSWORD, 'c', 'd', 'e', PASSWORD])
      reasons.push((await signIn(key, password)).body.reason);
    const wrong = 'WRONG_PASSWORD';
    expect(reasons).toEqual([wrong, wrong, undefined, wrong, wrong, 'KEY_REVOKED', 'KEY_INVALID']);
    expect(await fromApp('GET', '/summary', key)).toMatchObject(refusal(401, 'KEY_INVALID'));
    expect((await signIn(other)).status).toBe(200);
    await player.ok('POST', '/sessions', { username: player.username, password: PASSWORD });
    expect((await player.ok('GET', '/keys')).keys.map(({ name }) => name)).toEqual(['Laptop']);
  });

  test('wrong passwords sent at once are each counted', async () => {
    const { key } = await joined();
    const replies = await Promise.all([...'abcde'].map((password) => signIn(key, password)));
    expect(replies.filter(({ body }) => body.reason === 'WRONG_PASSWORD')).toHaveLength(2);
    expect(await signIn(key)).toMatchObject(refusal(401, 'KEY_INVALID'));
  });
});

describe('uploads', () => {
  test('each drill is marked again, shows in progress, and is never ranked', async () => {
    const { player, pass } = await joined();
    await player.ok('POST', '/membership/free', {});
    const quarter = [...'abcd'].flatMap((file) => [5, 6, 7, 8].map((rank) => file + rank));
    const results = [
      counted(2, { error: 0 }),
      result({ drill: 'board', asked: quarter, given: countsErringBy(1, { fen: FEN, squares: quarter }) }),
      result({ drill: 'hanging', given: ['e5'] }),
      result({ drill: 'result', distance: 5, result: 'draw', given: 'white' }),
      result({ drill: 'opening', fen: INITIAL_FEN, prepared: ['e4'], given: '' }),
    ];
    expect(await upload(pass, results)).toEqual({ stored: 5, known: 0, refused: 0 });

    const { answers } = await player.ok('GET', '/progress/answers');
    expect(answers.map(({ track, error }) => [track, error]).reverse()).toEqual([
      ['level1', 2],
      ['quadrant', 1],
      ['hanging', 0],
      ['result5', 1],
      ['opening', 1],
    ]);
    expect(await player.ok('GET', '/openings/due')).toMatchObject({ answers: 1, recalled: 0 });
    await site.settled();
    expect((await player.standing()).answers).toBe(0);
    expect((await player.ok('GET', '/rankings/practice')).answers).toBe(0);
    expect((await player.ok('GET', '/rankings/result5')).own.guesses ?? 0).toBe(0);
  });

  test('however uploads repeat and overlap, each result is stored once', async () => {
    const { player, pass } = await joined();
    const results = Array.from({ length: 30 }, () => counted());
    const batches = [results.slice(0, 20), results.slice(10), [...results, ...results]];
    const replies = await Promise.all(batches.map((batch) => upload(pass, batch)));
    expect(replies.reduce((sum, { stored }) => sum + stored, 0)).toBe(30);
    const shouted = results.map((each) => ({ ...each, id: each.id.toUpperCase() }));
    expect(await upload(pass, shouted)).toEqual({ stored: 0, known: 30, refused: 0 });
    expect((await player.ok('GET', '/progress')).answers).toBe(30);
  });

  test('what no drill could have asked is left out, and the rest is kept', async () => {
    const { pass } = await joined();
    const results = [
      counted(0, { fen: '8/8/8/8/8/8/8/8 w - - 0 1' }),
      counted(0, { asked: ['e5'] }),
      counted(0, { given: {} }),
      result({ drill: 'opening', prepared: ['Ke5'], given: 'Nxe5' }),
      counted(),
    ];
    expect(await upload(pass, results)).toEqual({ stored: 1, known: 0, refused: 4 });
    expect((await upload(pass, Array(101).fill(counted()))).reason).toBe('INVALID_REQUEST');
  });

  test('old results and a wrong clock leave the streak and an open question alone', async () => {
    const { player, pass } = await joined();
    await upload(pass, [counted(0, { time: site.now - DAY })]);
    await player.play({ lists: 'none' });
    const open = await player.ask({ lists: 'none' });
    await upload(pass, [counted(0, { time: site.now - 30 * DAY }), counted(0, { time: site.now + 300 * DAY })]);
    await site.pass(1_000);
    expect((await player.answer(open)).sitting.errors).toEqual([0, 0]);
    expect((await player.ok('GET', '/progress/today')).streak).toBe(2);
    const times = (await player.ok('GET', '/progress/answers')).answers.map(({ time }) => Date.parse(time));
    expect(Math.max(...times)).toBeLessThanOrEqual(site.now);
  });

  test('games go to a private library', async () => {
    const { player, pass } = await joined();
    const body = Buffer.from(masterGames(3));
    const { id } = (await fromApp('POST', '/libraries', pass, { name: 'Mine', fileBytes: body.length })).body;
    const headers = { authorization: `Bearer ${pass}`, 'content-type': 'application/octet-stream' };
    await fetch(`${site.url}/api/v1/app/libraries/${id}/parts/0`, { method: 'PUT', headers, body });
    expect(await outcomeOf(player, `/libraries/${id}`)).toMatchObject({ state: 'ready', games: 3 });
    expect((await fromApp('GET', `/libraries/${id}`, pass)).body).toMatchObject({ state: 'ready', games: 3 });
    expect((await fromApp('GET', `/libraries/${id}`, (await joined()).pass)).status).toBe(404);
  });

  test('each kind of repertoire arrives as itself, once', async () => {
    const { player, key, pass } = await joined();
    const made = [
      await catalogue.ofStarter(STARTERS[0].id),
      await catalogue.ofLine(['e4', 'c6'], 'black', true),
      await catalogue.ofLine(['e4', 'e6'], 'white', false),
    ];
    const stored = [...made, { ...made[1], name: 'Šach & co', origin: null }].map(({ name, origin, file }) => ({
      ...{ id: randomUUID(), name, origin, ...file },
    }));
    const send = (repertoire, bearer = pass) => {
      const request = requestToAdd(repertoire, '/app');
      const { body } = request;
      const headers = {
        authorization: `Bearer ${bearer}`,
        'content-type': body.type ?? 'application/json',
        'idempotency-key': fingerprintOf(repertoire),
      };
      return fetch(site.url + urlOf(request), {
        method: 'POST',
        headers,
        body: body.type ? body : JSON.stringify(body),
      });
    };
    for (const repertoire of [...stored, ...stored]) expect((await send(repertoire)).status).toBe(200);
    for (const repertoire of stored) expect((await send(repertoire, key)).status).toBe(401);
    expect((await player.ok('GET', '/openings/repertoires')).repertoires).toMatchObject(
      stored.map(({ name, origin, book }) => ({
        ...{ name, colour: book.colour, isUpload: !origin },
        progress: { cards: cardsIn(book).length },
      })),
    );
  });

  test('a repertoire keeps its chapters for both colours, and arrives once by any route and name', async () => {
    const { player, pass } = await joined();
    const pgn = '[Orientation "white"]\n\n1. e4 c6 *\n\n[Orientation "black"]\n\n1. d4 d5 *';
    const pathFor = (name, colour = 'black') =>
      urlOf(requestToAdd({ name, origin: null, book: { colour }, pgn }, '')).replace('/api/v1', '');
    const bytes = { 'content-type': 'application/octet-stream' };
    const bySession = async (path) => (await player.send('POST', path, pgn, bytes)).body.repertoire;
    const first = await bySession(pathFor('Caro'));
    expect(first.progress.cards).toBe(2);

    const headers = { ...bytes, authorization: `Bearer ${pass}` };
    const again = await fetch(`${site.url}/api/v1/app${pathFor('Renamed')}`, { method: 'POST', headers, body: pgn });
    expect((await again.json()).repertoire).toEqual(first);
    expect((await bySession(pathFor('Caro', 'white'))).id).not.toBe(first.id);
  });
});

test('a pace is placed among the listed members', async () => {
  const member = await new Player(site).join();
  // Uneven times, as an even and perfect record would be flagged and withheld.
  for (let answers = 0; answers < 30; answers++) await member.play({ millis: answers % 2 ? 7_000 : 9_000 });
  await site.settled();
  const pace = async (query) => (await fromApp('GET', `/pace?${query}`)).body;
  expect(await pace('meanSeconds=7&meanError=0')).toEqual({ rank: 1, total: 2 });
  expect(await pace('meanSeconds=7&meanError=0.5')).toEqual({ rank: 2, total: 2 });
});

test('an operator replaces the drawing with a photograph, and with nothing else', async () => {
  const operator = await firstOperator(site);
  const headers = { cookie: operator.cookie, 'content-type': 'application/octet-stream' };
  const put = (body) =>
    fetch(`${site.url}/api/v1/admin/about/photograph?description=A%20puppy`, { method: 'PUT', headers, body });
  const picture = readFileSync(packagePath('packages', 'ui', 'public', 'icon-192.png'));

  expect(await (await put(readFileSync(packagePath('web', 'public', 'puppy.svg')))).json()).toMatchObject({
    reason: 'INVALID_PHOTOGRAPH',
  });
  expect((await put(picture)).status).toBe(204);
  const { photograph } = await new Player(site).ok('GET', '/about');
  const served = await fetch(site.url + photograph.url);
  expect([photograph.description, served.headers.get('content-type')]).toEqual(['A puppy', 'image/png']);
  expect(Buffer.from(await served.arrayBuffer()).equals(picture)).toBe(true);

  await operator.ok('DELETE', '/admin/about/photograph');
  expect(await operator.ok('GET', '/about')).toEqual({ photograph: null });
});
