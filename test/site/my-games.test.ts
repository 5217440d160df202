import { strFromU8, unzipSync } from 'fflate';
import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { apiClient, channelTo, refused, streamOf } from '../support/api-client';
import { firstOperator } from '../support/operator';
import { finishedReport, gameOn, QUEEN_BLUNDER, sendGames, SHORT_DRAW } from '../support/own-games';
import { Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { useSite } from '../support/site';

const site = useSite();

const CLOCKED =
  '1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:02:58]} Qh4 {[%clk 0:00:09]} 3. Nxh4 {[%clk 0:02:50]} 1-0';
const FILE = gameOn(1) + gameOn(3, CLOCKED) + gameOn(2, '1. e4 *') + gameOn(4, SHORT_DRAW, { Variant: 'Atomic' });

const text = async ({ cookie }, path) => (await fetch(`${site.url}/api/v1${path}`, { headers: { cookie } })).text();

describe("a player's file", () => {
  let ben, upload, report, games;
  beforeAll(async () => {
    ben = await new Player(site).signUp();
    upload = (await sendGames(ben, gzipSync(FILE))).body;
    report = await finishedReport(ben);
    ({ games } = await ben.ok('GET', '/games/reviews'));
  });

  test('gives the games of its most frequent name, newest first', () => {
    expect(upload).toMatchObject({
      source: { site: 'file', username: 'Ben', games: 2, state: 'idle', problem: null },
      added: 2,
      known: 0,
      leftOut: { variant: 1, unfinished: 1 },
    });
    expect(games).toMatchObject([
      { white: 'Rival 3', side: 'black', state: 'reviewed', mistakeCount: 1, blunderCount: 1, address: null },
      { white: 'Rival 1', playedAt: '2026-03-01T00:00:00.000Z', mistakeCount: 0 },
    ]);
  });

  test('is reported on, and each figure leads to its mistakes', async () => {
    expect(report).toMatchObject({
      reviewed: 2,
      mistakes: 1,
      headline: { motif: 'hanging' },
      byMonth: [{ month: '2026-03', moves: 3, mistakes: 1 }],
      byClock: { shortOfTime: { moves: 1, mistakes: 1 } },
      isEngineDown: false,
      allowance: { left: 98, aDay: 10 },
    });
    const mistake = { ply: 4, move: 'Qh4', refutation: ['Nxh4'], secondsLeft: 9, card: { isDropped: false } };
    expect(await ben.ok('GET', '/games/mistakes?piece=queen&colour=black&shortOfTime=true')).toMatchObject({
      mistakes: [{ game: games[0], mistake }],
      total: 1,
      nextPageToken: null,
    });
    expect(await ben.ok('GET', '/games/mistakes?shortOfTime=false')).toMatchObject({ mistakes: [], total: 0 });
    const { review } = await ben.ok('GET', `/games/reviews/${games[0].id}`);
    expect(review).toMatchObject({ evaluations: { length: 6 }, mistakes: [mistake] });
    expect(await text(ben, `/games/reviews/${games[0].id}/pgn`)).toMatch(/Qh4 \$4 \{\s*Blunder\./);
  });

  test('gives a study its counts, once it has been added', async () => {
    const tallies = async (time) =>
      (await site.clients.gameTallies.listGameTallies({ addedBefore: new Date(time) })).games;
    expect(await tallies(site.now)).toEqual([]);
    const reviewed = await tallies(site.now + 1);
    const times = { playTime: new Date('2026-03-03'), addTime: new Date(site.now) };
    expect(reviewed).toContainEqual({ playerId: ben.id, ...times, moves: 2, mistakes: 1 });
    expect(reviewed).toHaveLength(2);
  });

  test('is in the data download', async () => {
    const response = await fetch(`${site.url}/api/v1/account/export`, { headers: { cookie: ben.cookie } });
    const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
    const [sources, pgn, cards] = ['sources.json', 'games.pgn', 'cards.jsonl'].map((name) =>
      strFromU8(files[`my-games/${name}`]),
    );
    expect(JSON.parse(sources)).toMatchObject({ sources: [{ username: 'Ben', games: 2 }], reviewsUsed: 2 });
    expect(pgn.match(/Rival \d|Blunder/g).sort()).toEqual(['Blunder', 'Rival 1', 'Rival 3']);
    expect(JSON.parse(cards)).toMatchObject({ ply: 4, card: { move: 'Qh4' }, game: { white: 'Rival 3' } });
  });

  test("is read by its owner's key", async () => {
    const channel = channelTo(site.server.gateway.grpcPort);
    const api = apiClient(
      channel,
      (await ben.ok('POST', '/keys', { name: 'Script', scopes: ['games'] })).secret,
    ).myGames;
    expect((await api.getGamesReport({})).report).toMatchObject({
      reviewed: 2,
      waiting: 0,
      byMonth: [{ name: '2026-03' }],
    });
    expect(await api.listMistakes({ filter: { color: 'black' } })).toMatchObject({
      mistakes: [{ game: { id: games[0].id }, mistake: { move: 'Qh4' } }],
    });
    await refused(api.listMistakes({ filter: { motif: 'luck' } }), 'INVALID_ARGUMENT', 'INVALID_FILTER');
    const gameId = games[0].id;
    expect((await api.listGameSources({})).sources).toMatchObject([{ id: upload.source.id, site: 'file', games: 2 }]);
    expect(await api.listGames({ pageSize: 1 })).toMatchObject({ games: [{ id: gameId }], total: 2 });
    expect(await api.getGame({ gameId })).toMatchObject({ moves: { 3: 'Qh4' }, review: { mistakes: [{ ply: 4 }] } });
    expect((await api.exportGame({ gameId })).pgn).toContain('Qh4 $4');
    channel.close();
  });

  test('adds nothing a second time', async () => {
    expect((await sendGames(ben, FILE, { player: 'ben' })).body).toMatchObject({ added: 0, known: 2 });
    expect((await ben.ok('GET', '/games/sources')).sources).toMatchObject([{ id: upload.source.id, games: 2 }]);
  });

  test('is hidden from everyone else, even an operator', async () => {
    const operator = await firstOperator(site);
    const game = `/games/reviews/${games[0].id}`;
    for (const request of [`GET ${game}`, `GET ${game}/pgn`, `DELETE ${game}`, 'GET /games/reviews/1']) {
      expect(await operator.send(...request.split(' '))).toMatchObject(refusal(404, 'GAME_NOT_FOUND'));
    }
    for (const id of [upload.source.id, randomUUID(), '1']) {
      expect(await operator.send('DELETE', `/games/sources/${id}`)).toMatchObject(refusal(404, 'SOURCE_NOT_FOUND'));
    }
    expect(await operator.ok('GET', '/games/report')).toMatchObject({ reviewed: 0, waiting: 0, mistakes: 0 });
    expect(await operator.ok('GET', '/games/reviews')).toMatchObject({ games: [], total: 0 });
  });

  test('leaves the report when it is removed, and gives back no allowance', async () => {
    await ben.ok('DELETE', `/games/reviews/${games[0].id}`);
    expect(await ben.ok('GET', '/games/report')).toMatchObject({ reviewed: 1, mistakes: 0, allowance: { left: 98 } });
    await ben.ok('DELETE', `/games/sources/${upload.source.id}`);
    expect(await ben.ok('GET', '/games/report')).toMatchObject({ reviewed: 0, allowance: { left: 98 } });
    expect(await ben.ok('GET', '/games/sources')).toEqual({ sources: [] });
  });

  test("counts towards a member's larger allowance, from the moment of joining", async () => {
    await ben.ok('POST', '/membership/free', {});
    expect((await ben.ok('GET', '/games/report')).allowance).toMatchObject({ left: 198, aDay: 200 });
  });
});

describe('an upload', () => {
  let player;
  beforeAll(async () => (player = await new Player(site).signUp()));

  test.each([
    ['', {}, 'EMPTY_FILE', /empty/],
    ['Dear diary', {}, 'UNREADABLE_FILE', /no PGN/],
    [gameOn(1), {}, 'PLAYER_NEEDED', /Rival 1 \(1 game\); Ben/],
    [QUEEN_BLUNDER, {}, 'PLAYER_NEEDED', /colour/],
    [FILE, { player: 'Cat' }, 'PLAYER_NOT_IN_FILE', /Ben \(3 games\)/],
  ])('is refused clearly, case %#', async (file, query, reason, detail) => {
    expect((await sendGames(player, file, query)).body).toMatchObject({
      reason,
      detail: expect.stringMatching(detail),
    });
    expect(await player.ok('GET', '/games/sources')).toEqual({ sources: [] });
  });

  test('is refused if it unpacks to far more', async () => {
    const { body } = await sendGames(player, gzipSync(Buffer.alloc(30e6, ' ')));
    expect(body).toMatchObject({ status: 400, detail: expect.stringMatching(/unpacks past the limit/) });
  });

  test("can be larger than gRPC's usual message", async () => {
    const large = gameOn(1, `1. e4 {${'long '.repeat(20_000)}} e5 1-0`).repeat(50);
    expect((await sendGames(player, large, {}, '/games/uploads/players')).body).toMatchObject({
      games: 50,
      players: [{ name: 'Rival 1' }, { name: 'Ben', games: 50 }],
    });
  });

  test('counts towards the rate for files', async () => {
    const hasty = await new Player(site).signUp();
    await site.server.host.context.rates.spend('files', hasty.id, 120);
    expect(await sendGames(hasty, FILE)).toMatchObject(refusal(429, 'RATE_LIMITED'));
  });

  test('takes a colour for a game that names nobody', async () => {
    const { body } = await sendGames(player, SHORT_DRAW, { colour: 'white' });
    expect(body).toMatchObject({ source: { username: '' }, added: 1 });
  });
});

describe('a key that imports', () => {
  let player, program, channel, imports;
  beforeAll(async () => {
    player = await new Player(site).signUp();
    [program, channel] = [await player.program('imports'), channelTo(site.server.gateway.grpcPort)];
    ({ imports } = apiClient(channel, program.secret));
  });
  afterAll(() => channel.close());
  const sourcesOf = async () => (await player.ok('GET', '/games/sources')).sources;

  test('sends a file in parts, and removes a game and its source', async () => {
    const file = gzipSync(FILE);
    const parts = (first) => streamOf({ ...first, data: file.subarray(0, 50) }, { data: file.subarray(50) });
    expect(await imports.listPlayersInFile(parts())).toMatchObject({ players: { 0: { name: 'Ben', games: 3 } } });
    const { source, ...counts } = await imports.uploadGames(parts({ player: 'Rival 1' }));
    expect(counts).toMatchObject({ added: 1, known: 0 });
    expect((await sendGames(program, FILE, { player: 'Rival 1' })).body).toMatchObject({ added: 0, known: 1 });

    await imports.removeGame({ gameId: (await player.ok('GET', '/games/reviews')).games[0].id });
    expect(await sourcesOf()).toMatchObject([{ id: source.id, username: 'Rival 1', games: 0 }]);
    await imports.removeGameSource({ sourceId: source.id });
    expect(await sourcesOf()).toEqual([]);
  });

  test('adds a name on lichess, and fetches its new games', async () => {
    const hasFetched = (games) =>
      eventually(async () => expect(await sourcesOf()).toMatchObject([{ games, state: 'idle' }]));
    site.lichess.add('Ann', [{ moves: 'e4 e5' }]);
    const { source } = await imports.addGameSource({ site: 'lichess', username: 'Ann' });
    await hasFetched(1);
    site.lichess.add('Ann', [{ moves: 'd4 d5' }]);
    await imports.fetchNewGames({ sourceId: source.id });
    await hasFetched(2);
  });

  const data = Buffer.from(SHORT_DRAW);
  test.each([
    ['EMPTY_FILE', []],
    ['INVALID_REQUEST', [{ data, color: 'red' }]],
    ['INVALID_REQUEST', [{ data, player: 'z'.repeat(50_000) }]],
    ['PLAYER_NOT_IN_FILE', [{ data: Buffer.from(FILE), player: 'Cat' }]],
    ['FILE_TOO_LARGE', Array(400).fill({ data: new Uint8Array(60_000) })],
  ])('is refused %s', (reason, parts) => refused(imports.uploadGames(streamOf(...parts)), 'INVALID_ARGUMENT', reason));

  test("shares its account's places for files with HTTP, and gives them back on hanging up", async () => {
    const hangUp = new AbortController();
    async function* stalling() {
      yield { data };
      await new Promise(() => undefined);
    }
    const send = () => imports.uploadGames(stalling(), { signal: hangUp.signal }).catch(({ reason }) => reason);
    const calls = Array.from({ length: 4 }, send);
    expect(await Promise.race(calls)).toBe('UPLOAD_UNDER_WAY');
    expect(await sendGames(player, '')).toMatchObject(refusal(429, 'UPLOAD_UNDER_WAY'));
    hangUp.abort();
    await Promise.all(calls);
    await eventually(async () => expect(await sendGames(player, '')).toMatchObject(refusal(400, 'EMPTY_FILE')));
  });
});
