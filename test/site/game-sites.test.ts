import { jest } from '@jest/globals';
import { html, json } from '../support/game-sites';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { DAY_MILLIS, query, sql } from '../support/product';
import { useSite } from '../support/site';

// With no engine, the games are stored and cost no review.
const SETTINGS = {
  ENGINE_PATH: '/usr/bin/false',
  LOG_LEVEL: 'silent',
  FETCH_TIMEOUT_SECONDS: '2',
  LICHESS_TOKEN: 'lip_1',
};
const site = useSite(SETTINGS);
const { lichess, chesscom } = site;
const FAKES = { lichess, chesscom };

const newPlayer = () => new Player(site).signUp();
const add = (player, where, username = player.username) =>
  player.send('POST', '/games/sources', { site: where, username });
const sourcesOf = async (player) => (await player.ok('GET', '/games/sources')).sources;
const fetchAgain = async (player) => player.ok('POST', `/games/sources/${(await sourcesOf(player))[0].id}/fetch`, {});
const rows = (text) => query(site.server.host.storage.database.db, sql.raw(text));
const askedAbout = (fake, { username }) => fake.requests.filter(({ url }) => url.pathname.includes(username));

/** Waits for the player's first source to be idle, and so. */
const settles = (player, expected) =>
  eventually(async () => expect((await sourcesOf(player))[0]).toMatchObject({ state: 'idle', ...expected }));
const problem = (reason, words) => ({ problem: { reason, message: expect.stringMatching(words) } });

async function playerWith(where, games) {
  const player = await newPlayer();
  FAKES[where].add(player.username, games);
  return player;
}

/** Runs a check for both sites at once. */
const onBoth = (check) => Promise.all(Object.entries(FAKES).map(([where, fake]) => check(where, fake)));

afterEach(async () => {
  expect([lichess.parallel, chesscom.parallel]).toEqual([0, 0]);
  for (const fake of [lichess, chesscom]) Object.assign(fake, { fault: undefined, millisAPiece: 0 });
  await rows('delete from analysis.game_sources');
});

test('a name gives its finished standard games, and a second fetch only the new one', () =>
  onBoth(async (where, fake) => {
    const fen = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
    const fromPosition = { fen, moves: 'e4 Kd7', variant: where === 'lichess' ? 'From Position' : undefined };
    const leftOut = [{ variant: 'Chess960' }, { moves: 'e4' }, { result: '*' }, { moves: '', hasNoPgn: true }];
    const player = await playerWith(where, [{}, {}, {}, fromPosition, ...leftOut]);
    const { body } = await add(player, where, ` @${player.username.toUpperCase()} `);
    expect(body).toMatchObject({ site: where, username: player.username.toUpperCase(), problem: null });
    await settles(player, { games: 4, variants: 1, problem: null });
    const { games } = await player.ok('GET', '/games/reviews');
    expect(games.map(({ side }) => side)).toEqual(['black', 'black', 'white', 'white']);

    await player.ok('DELETE', `/games/reviews/${games[0].id}`);
    fake.add(player.username, 1);
    expect((await add(player, where)).body.id).toBe(body.id);
    await settles(player, { games: 4, variants: 1, problem: null });
    await fetchAgain(player);
    await settles(player, { games: 4 });
    if (fake === chesscom) expect(chesscom.unchanged).toBeGreaterThan(0);

    const tokens = new Set(fake.requests.map(({ headers }) => headers.authorization));
    expect([...tokens]).toEqual([fake === lichess ? 'Bearer lip_1' : undefined]);
    const stranger = await newPlayer();
    expect(await stranger.send('POST', `/games/sources/${body.id}/fetch`, {})).toMatchObject(
      refusal(404, 'SOURCE_NOT_FOUND'),
    );
  }));

test('an unknown or closed name leaves no source, and each other outcome has its own words', async () => {
  const logged = jest.spyOn(site.server.host.context.logger, 'error');
  await onBoth(async (where, fake) => {
    const player = await newPlayer();
    fake.closed.add('gone');
    expect(await add(player, where, 'Nobody')).toMatchObject(refusal(404, 'UNKNOWN_NAME'));
    expect(await add(player, where, 'Gone')).toMatchObject(refusal(404, 'ACCOUNT_CLOSED'));
    expect(await add(player, where, '../account')).toMatchObject(refusal(400, 'INVALID_NAME'));
    expect(await sourcesOf(player)).toEqual([]);

    fake.add(player.username, 0);
    const outcomes = [
      [undefined, problem('NO_GAMES', /no finished games/)],
      [html(where === 'lichess' ? 404 : 403), problem('SITE_REFUSED', /refusing this server/)],
      [html(503), problem('SITE_DOWN', /is down/)],
      [{ status: 302, headers: { location: `${fake.origin}/elsewhere` } }, problem('SITE_DOWN', /is down/)],
      [html(200), problem('UNREADABLE_REPLY', /cannot read/)],
    ];
    for (const [reply, expected] of outcomes) {
      fake.fault = () => reply && { reply };
      await add(player, where);
      await settles(player, { games: 0, ...expected });
    }
    expect(fake.requests.map(({ url }) => url.pathname)).not.toContain('/elsewhere');

    fake.fault = undefined;
    fake.add(player.username, [{ variant: 'Crazyhouse' }]);
    await fetchAgain(player);
    await settles(player, { games: 0, variants: 1, ...problem('ONLY_VARIANTS', /all variants/) });

    for (const name of ['Two', 'Three', 'Four', 'Five']) fake.add(name, 0);
    for (const name of ['Two', 'Three', 'Four', 'Five']) await add(player, where, name);
    expect(await add(player, where, 'Six')).toMatchObject(refusal(409, 'TOO_MANY_NAMES'));
  });
  expect(logged).toHaveBeenCalledWith(
    { site: 'lichess', status: 404 },
    expect.stringMatching(/Set .*OPERATOR_CONTACT/),
  );
  expect(JSON.stringify(logged.mock.calls)).not.toContain(SETTINGS.LICHESS_TOKEN);
});

test('a request during a fetch gets the game that has ended meanwhile', async () => {
  const player = await playerWith('lichess', 3);
  lichess.millisAPiece = 150;
  await add(player, 'lichess');
  lichess.add(player.username, 1);
  await fetchAgain(player);
  await settles(player, { games: 4, problem: null });
});

test('a cut or stalled stream keeps its whole games, and is tried again until the gap is filled', async () => {
  const player = await playerWith('lichess', 5);
  for (const [stream, after, expected] of [
    ['cut', 2, problem('STREAM_CUT', /cut short.* kept/)],
    ['ended', 3, problem('STREAM_CUT', /cut short/)],
    ['stalled', 4, problem('SITE_SLOW', /too slow/)],
  ]) {
    lichess.failOnce({ stream, after });
    await add(player, 'lichess');
    await settles(player, { games: after, fetchedAt: null, ...expected });
  }
  site.now += 20_000;
  await settles(player, { games: 5, problem: null });
});

test('a 429 stops every request to that site for a minute', async () => {
  const [first, second] = [await playerWith('lichess', 1), await playerWith('lichess', 1)];
  lichess.failOnce({ reply: json({}, 429) });
  expect((await add(first, 'lichess')).body).toMatchObject(problem('SITE_RATE_LIMITED', /wait a minute/));
  site.now += 59_000;
  expect((await add(second, 'lichess')).body).toMatchObject(problem('SITE_RATE_LIMITED', /wait a minute/));
  const game = await second.send('POST', '/lichess/game', { address: 'lichess.org/AbCd1234' });
  expect(game).toMatchObject(refusal(409, 'SITE_RATE_LIMITED'));
  expect(lichess.requests.at(-1).url.pathname).toContain(first.username);

  site.now += 2_000;
  for (const player of [first, second]) await settles(player, { games: 1, problem: null });
});

test('twenty newcomers each get a first game before any gets a tenth, and a game for the board goes first', async () => {
  const players = await Promise.all(Array.from({ length: 20 }, () => playerWith('lichess', 12)));
  const [{ id }] = lichess.add('Champion', 1);
  lichess.requests = [];
  const added = Promise.all(players.map((player) => add(player, 'lichess')));
  await eventually(() => expect(lichess.requests.length).toBeGreaterThan(0));
  await new Player(site).ok('POST', '/lichess/game', { address: `lichess.org/${id}` });
  await added;
  await eventually(() => expect(lichess.requests.length).toBeGreaterThan(21));

  const asked = lichess.requests.slice(0, 21).map(({ url }) => url);
  expect(new Set(asked.map(({ pathname }) => pathname)).size).toBe(21);
  expect(new Set(asked.map(({ searchParams }) => searchParams.get('max')))).toEqual(new Set(['5', null]));
  expect(asked.slice(0, 20).map(({ pathname }) => pathname)).toContain(`/game/export/${id}`);
});

test('the daily fetch is for those who have been here in the last 14 days', async () => {
  const players = await Promise.all([1, 2, 3].map(() => playerWith('chesscom', 1)));
  const [absent, reader, driller] = players;
  for (const player of players) await add(player, 'chesscom').then(() => settles(player, { games: 1 }));
  for (const { username } of players) chesscom.add(username, 1);
  chesscom.requests = [];
  site.now += 15 * DAY_MILLIS;
  await reader.ok('GET', '/games/report');
  await driller.ok('GET', '/progress/today');
  for (const player of [reader, driller]) await settles(player, { games: 2 });
  expect(askedAbout(chesscom, absent)).toEqual([]);
});

test("a lichess game's or study's address gives its PGN, or says why not", async () => {
  const [visitor, player] = [new Player(site), await newPlayer()];
  const [{ id }] = lichess.add('Master', 1);
  const game = (path) => visitor.send('POST', '/lichess/game', { address: `https://lichess.org/${path}` });
  const shown = { pgn: expect.stringContaining('Qxf7+'), orientation: 'black', ply: 6 };
  expect((await game(`${id}abcd/black#6`)).body).toEqual(shown);
  expect(await game('Missing1')).toMatchObject(refusal(404, 'NO_SUCH_GAME'));
  lichess.failOnce({ reply: html(404) });
  expect(await game('Missing1')).toMatchObject(refusal(404, 'NO_SUCH_GAME'));
  lichess.fault = () => ({ reply: html(404) });
  expect(await game(id)).toMatchObject(refusal(409, 'SITE_REFUSED'));
  lichess.fault = undefined;

  const chapters = { Chapter1: '[Event "A"]\n\n1. e4 *', Chapter2: '[Event "B"]\n\n1. d4 *' };
  lichess.studies.set('Public01', { chapters }).set('Private1', { chapters, isPrivate: true });
  lichess.studies.set('TooLarge', { chapters: { Chapter1: `[Event "A"]\n\n{${'x'.repeat(3e6)}} *` } });
  const study = (path) => player.send('POST', '/lichess/study', { address: `lichess.org/study/${path}` });
  expect((await study('Public01')).body.pgn).toMatch(/e4[^]*d4/);
  expect((await study('Public01/Chapter2')).body.pgn.trim()).toBe(chapters.Chapter2);
  expect(lichess.requests.at(-1).headers.authorization).toBeUndefined();
  expect(await study('Private1')).toMatchObject(refusal(409, 'STUDY_PRIVATE'));
  expect(await study('Missing1')).toMatchObject(refusal(404, 'NO_SUCH_STUDY'));
  expect(await study('TooLarge')).toMatchObject(refusal(400, 'REPERTOIRE_TOO_LARGE'));

  for (let asked = 0; asked < 20; asked++) await game('');
  expect(await game(id)).toMatchObject(refusal(429, 'TOO_MANY_GAMES'));
});

test('a fetch goes on after a restart, and one whose account is erased leaves nothing', async () => {
  const [stays, leaves] = [await playerWith('lichess', 3), await playerWith('lichess', 40)];
  lichess.failOnce({ stream: 'stalled', after: 1 });
  expect((await add(stays, 'lichess')).body).toMatchObject({ state: 'fetching', games: 1 });
  await site.stop();
  await site.start({ ...site.place.settings, ...site.gameSites.settings, ...SETTINGS });
  await settles(stays, { games: 3, problem: null });
  await stays.ok('DELETE', `/games/sources/${(await sourcesOf(stays))[0].id}`);

  lichess.millisAPiece = 100;
  expect((await add(leaves, 'lichess')).body.state).toBe('fetching');
  await leaves.ok('POST', '/account/deletion', { password: PASSWORD });
  const tables = ['game_sources', 'own_games', 'fetched_games', `jobs where kind like '%lichess'`];
  await eventually(async () => {
    for (const table of tables) expect(await rows(`select 1 from analysis.${table}`)).toEqual([]);
    expect(await rows('select 1 from analysis.site_locks where lease is not null')).toEqual([]);
  });
});
