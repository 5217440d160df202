import { fromBinary } from '@bufbuild/protobuf';
import { FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import { strFromU8, unzipSync } from 'fflate';
import { decodeJwt } from 'jose';
import { readFileSync } from 'node:fs';
import { ALL_SCOPES, apiClient, channelTo, collected, refused, streamOf } from '../support/api-client';
import { actingAs, firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal, rightCounts } from '../support/player';
import { run } from '../support/process';
import { eventually } from '../support/process';
import { DAY_MILLIS, packagePath, PUBLIC_SERVICES } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();
const PINNED = 'r1bqkbnr/ppp2ppp/2np4/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4';
const CROWDED = '7k/1bnrNB2/1NBRbn2/1rRnrR2/1nbrBN2/1BNRnb2/8/K7 w - - 0 1';
let channel, operator, api, analystKey, fast, careful, beforeReset;

async function keyOf(owner, scopes, more = {}) {
  const { key, secret } = await owner.ok('POST', '/keys', { name: 'Script', scopes, ...more });
  return { ...key, secret, ...apiClient(channel, secret) };
}

const pgn = (value) => ({ $case: 'pgn', value });
const line = (value) => ({ $case: 'position', value });
const shuffling = (times) => Array(times).fill(['Nf3', 'Nf6', 'Ng1', 'Ng8']).flat();

const change = (member, what, body) =>
  operator.ok('PUT', `/admin/members/${member.id}/${what}`, { ...body, reason: 'Testing' });

beforeAll(async () => {
  channel = channelTo(site.server.gateway.grpcPort);
  operator = await firstOperator(site);
  api = analystKey = await keyOf(operator, ALL_SCOPES);
  for (const list of ['LIST_NORMAL', 'LIST_BLITZ']) {
    const rules = { penaltySeconds: 30, minAnswers: 10, maxMeanError: 3 };
    await site.clients.rankingAdmin.setRules({ list, rules, reason: 'Testing' }, await actingAs(operator));
  }
  fast = await Object.assign(new Player(site), { username: '=1+1' }).join();
  careful = await Object.assign(new Player(site), { username: '慎重' }).join();
  for (let count = 0; count < 10; count++) {
    await fast.play({ error: 1, millis: 1_000 });
    await careful.play({ millis: 9_000 });
  }
  beforeReset = new Date(site.now);
  await site.pass(1_000);
  await careful.ok('POST', '/record/reset', { lists: 'blitz' });
  await site.settled();
});

afterAll(() => channel.close());

describe('keys', () => {
  test('a secret is shown once, and only its owner can revoke it', async () => {
    const owner = await new Player(site).signUp();
    const key = await keyOf(owner, ['rankings', 'analysis', 'analysis'], { name: ' My  bot ' });
    await key.analysis.getBoards({});
    const listed = await owner.ok('GET', '/keys');
    expect(listed.keys).toMatchObject([
      { name: 'My bot', scopes: ['analysis', 'rankings'], lastUsedAt: new Date(site.now).toISOString() },
    ]);
    const download = await fetch(`${site.url}/api/v1/account/export`, { headers: { cookie: owner.cookie } });
    const exported = strFromU8(unzipSync(new Uint8Array(await download.arrayBuffer()))['account.json']);
    expect(exported).toContain('My bot');
    expect(JSON.stringify([listed, exported])).not.toContain(key.secret);

    expect(await operator.send('DELETE', `/keys/${key.id}`)).toMatchObject(refusal(404, 'KEY_NOT_FOUND'));
    await owner.ok('DELETE', `/keys/${key.id}`);
    await refused(key.analysis.getBoards({}), 'UNAUTHENTICATED', 'KEY_INVALID');
  });

  test('a bad request, and a key too many, are refused', async () => {
    const owner = await new Player(site).signUp();
    const making = (body) => owner.send('POST', '/keys', { name: 'Script', scopes: ['analysis'], ...body });
    expect(await making({ name: ' ' })).toMatchObject(refusal(400, 'INVALID_NAME'));
    expect(await making({ scopes: [] })).toMatchObject(refusal(400, 'INVALID_SCOPE'));
    expect(await making({ scopes: ['replay'] })).toMatchObject(refusal(403, 'NOT_AN_ANALYST'));
    const outcomes = await Promise.all(Array.from({ length: 21 }, () => making({})));
    expect(outcomes.filter(({ status }) => status !== 201)).toMatchObject([refusal(409, 'TOO_MANY_KEYS')]);
  });

  test.each(PUBLIC_SERVICES.map(({ definition, scope }) => [definition.name, scope, definition]))(
    'every call of %s needs a key with the scope %s',
    async (name, scope, { methods }) => {
      const others = await keyOf(
        operator,
        ALL_SCOPES.filter((other) => other !== scope),
      );
      const attempts = [
        [apiClient(channel), 'UNAUTHENTICATED', 'KEY_MISSING'],
        [apiClient(channel, 'cdk_unknown'), 'UNAUTHENTICATED', 'KEY_INVALID'],
        [others, 'PERMISSION_DENIED', 'SCOPE_MISSING'],
      ];
      for (const [method, { requestStream, responseStream }] of Object.entries(methods)) {
        for (const [client, status, reason] of attempts) {
          const call = client[
            { OpeningService: 'openings', MyGamesService: 'myGames', SetService: 'sets' }[name] ?? scope
          ][method](requestStream ? streamOf() : {});
          await refused(responseStream ? collected(call) : call, status, reason);
        }
      }
    },
  );

  test("an operator's key acts in no more roles than its call needs, and cannot manage keys", async () => {
    const tokenFor = (scope) => site.clients.keys.exchangeKey({ secret: analystKey.secret, scope });
    expect(decodeJwt((await tokenFor('SCOPE_REPLAY')).token)).toMatchObject({ roles: ['analyst'], scopes: ['replay'] });
    const { token } = await tokenFor('SCOPE_DRILLS');
    expect(decodeJwt(token)).toMatchObject({ roles: ['player'], scopes: ['drills'] });
    await expect(site.clients.keys.listKeys({}, { token })).rejects.toMatchObject({ reason: 'SCOPE_MISSING' });
  });

  test('a key does no more than its owner now can', async () => {
    const owner = await new Player(site).signUp();
    await change(owner, 'roles', { roles: ['analyst'] });
    const key = await keyOf(owner, ALL_SCOPES);
    await key.history.listHistory({ playerId: fast.id });
    await change(owner, 'roles', { roles: [] });
    await refused(key.replay.startReplay({}), 'PERMISSION_DENIED', 'NOT_AN_ANALYST');
    await refused(key.history.listHistory({ playerId: fast.id }), 'PERMISSION_DENIED', 'NOT_AN_ANALYST');
    expect(await key.history.listHistory({})).toMatchObject({ entries: [] });
    await change(owner, 'suspension', { suspended: true });
    await refused(key.analysis.getBoards({}), 'PERMISSION_DENIED', 'SUSPENDED');
  });

  test('a change of password leaves keys; a reset ends them, and a token from before it makes none', async () => {
    const owner = await new Player(site).signUp();
    const key = await keyOf(owner, ['analysis']);
    await owner.ok('PUT', '/account/password', { currentPassword: PASSWORD, newPassword: `${PASSWORD}!` });
    await key.analysis.getBoards({});
    const [session, stale] = [owner.cookie.split('=')[1], await actingAs(owner)];
    const request = { playerId: owner.id, reason: 'Testing' };
    const { link } = await site.clients.members.createResetLink(request, await actingAs(operator));
    await owner.ok('POST', '/password-reset', { token: link.token, password: PASSWORD });
    await refused(key.analysis.getBoards({}), 'UNAUTHENTICATED', 'KEY_INVALID');
    const late = site.clients.keys.createKey({ name: 'Late', scopes: ['SCOPE_DRILLS'], session }, stale);
    await expect(late).rejects.toMatchObject({ reason: 'NOT_SIGNED_IN' });
  });
});

test('reflection describes the public services, and no internal one', () => {
  const { file } = fromBinary(FileDescriptorSetSchema, readFileSync(packagePath('dist', 'cli', 'api.binpb')));
  const described = file.flatMap((each) => each.service.map(({ name }) => `${each.package}.${name}`));
  const served = PUBLIC_SERVICES.map(({ definition }) => definition.fullName);
  expect(described.sort()).toEqual([...served, 'grpc.health.v1.Health'].sort());
});

describe('analysis', () => {
  test('control comes with statuses and reasons', async () => {
    const { squares } = await api.analysis.explainControl({ position: { fen: PINNED }, squares: ['D4', '27'] });
    expect(squares).toMatchObject([{ square: 'd4', counts: { white: 1, black: 1 } }]);
    expect(squares[0].pieces.find(({ square }) => square === 'c6')).toMatchObject({
      counts: false,
      flags: ['PIECE_FLAG_PINNED'],
      idea: 'IDEA_PIN',
      reason: expect.stringContaining('pinned by the bishop on b5'),
      explanations: [
        {
          code: 'count.pinned',
          slots: [
            { name: 'piece', square: 'c6' },
            { name: 'pinners', square: 'b5', color: 'white', role: 'bishop' },
          ],
        },
      ],
    });
    expect((await api.analysis.explainControl({})).squares).toHaveLength(64);
  });

  test('what hangs is found, or why it cannot be', async () => {
    const hanging = async (position) => (await api.analysis.findHangingPieces({ position })).hanging;
    expect((await hanging({ moves: ['e4', 'e5', 'Nf3'] })).pieces).toMatchObject([
      {
        square: 'e5',
        gain: 1,
        captures: ['Nxe5'],
        reason: 'The pawn on e5 hangs. After Nxe5, nothing can take back.',
        explanations: [{ code: 'exchange.hangs' }, { code: 'exchange.free', slots: [{ name: 'line', move: 'Nxe5' }] }],
      },
    ]);
    expect(await hanging({ moves: ['e4', 'f6', 'Qh5'] })).toEqual({ pieces: [], obstacle: 'HANGING_OBSTACLE_CHECK' });
    expect(await hanging({ fen: CROWDED })).toEqual({ pieces: [], obstacle: 'HANGING_OBSTACLE_CROWDED' });
  });

  test('legal moves include castling and each promotion, and mate leaves none', async () => {
    const { moves } = await api.analysis.listLegalMoves({
      position: { fen: '8/P6k/8/8/8/8/8/4K2R b K', moves: ['Kg7'] },
    });
    expect(moves.map(({ uci }) => uci)).toEqual(expect.arrayContaining(['e1g1', 'a7a8q', 'a7a8n']));
    const mate = await api.analysis.listLegalMoves({ position: { moves: ['f3', 'e7e5', 'g2-g4', 'Qh4#'] } });
    expect(mate).toMatchObject({ moves: [], check: true });
  });

  test('pieces keep their numbers through the moves, on the boards and in the queries', async () => {
    const position = { moves: 'e4 e5 Nf3 Nc6 Bb5 d6 O-O'.split(' ') };
    const numbers = ({ pieces }) => pieces.map(({ number }) => number);
    expect(await api.analysis.getPiece({ position, piece: { $case: 'number', value: 8 } })).toEqual({
      piece: { number: 8, color: 'white', role: 'rook', square: 'f1' },
      attacks: ['d1', 'e1', 'g1', 'f2'],
      moves: ['e1'],
    });
    expect(numbers(await api.analysis.listAttackers({ position, square: 'd4' }))).toEqual([7, -2, -13]);
    expect(numbers(await api.analysis.listMovers({ position, square: '27', color: 'black' }))).toEqual([]);
    const { black, white } = (await api.analysis.getBoards({ position })).boards;
    expect([black.attacks[27], black.moves[27], white.moves[27]]).toEqual([2 ** 2 + 2 ** 13, 0, 2 ** 7 + 2 ** 12]);
    const empty = api.analysis.getPiece({ position, piece: { $case: 'square', value: 'h1' } });
    await refused(empty, 'NOT_FOUND', 'PIECE_NOT_FOUND');
  });

  test.each([
    ['INVALID_FEN', { position: { fen: '8/8/8' } }],
    ['INVALID_MOVE', { position: { moves: ['e4', 'e4'] } }],
    ['TOO_MANY_MOVES', { position: { moves: Array(1001).fill('e4') } }],
    ['INVALID_SQUARE', { square: '64' }],
    ['INVALID_COLOR', { square: 'e4', color: 'red' }],
  ])('%s', (reason, request) => refused(api.analysis.listAttackers(request), 'INVALID_ARGUMENT', reason));

  test('a move is judged, and a bad one is refuted', async () => {
    const fen = '3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2 w - - 0 1';
    expect((await api.analysis.judgeMove({ fen, move: 'd4a7' })).judgement).toMatchObject({
      move: 'Bxa7',
      severity: 'blunder',
      before: { unit: { $case: 'cp' } },
      after: { unit: { $case: 'cp', value: expect.closeTo(-600, -3) } },
      best: expect.not.stringMatching('Bxa7'),
      refutation: {
        line: { 0: 'Rxd2' },
        motifs: { 0: expect.any(String) },
        arrows: expect.arrayContaining([{ from: 'd8', to: 'd2', kind: 'move', ply: 0 }]),
        reason: expect.stringContaining('d2'),
        explanations: { 0: { code: expect.any(String) } },
      },
      engine: expect.stringContaining('Stockfish'),
    });
    const { judgement } = await api.analysis.judgeMove({ move: 'e4' });
    expect([judgement.severity, judgement.refutation]).toEqual(['holds', undefined]);
  });

  test.each([
    ['INVALID_FEN', { fen: '4k3/8/8', move: 'Kd7' }],
    ['IMPOSSIBLE_POSITION', { fen: 'QQQQQQQQ/QQ6/8/8/8/8/6pp/K5nk w', move: 'Kb1' }],
    ['INVALID_MOVE', { move: 'e5' }],
    ['INVALID_MOVE', { move: 'e4\nquit' }],
    ['INVALID_MOVE', {}],
  ])('a move is not judged: %s', (reason, request) =>
    refused(api.analysis.judgeMove(request), 'INVALID_ARGUMENT', reason),
  );

  test('a game is reviewed, given as PGN or as moves', async () => {
    const fromPgn = await api.analysis.reviewGame({ game: pgn('[Black "Ben"]\n\n1. e4 e5 2. Nf3 Qh4 *') });
    expect(fromPgn.review).toMatchObject({
      engine: expect.stringContaining('Stockfish'),
      evaluations: { length: 5 },
      mistakes: [
        {
          ...{ ply: 4, move: 'Qh4', severity: 'blunder', motifs: { 0: 'hanging' }, refutation: { 0: 'Nxh4' } },
          reason: expect.stringContaining('h4'),
          explanations: { 0: { code: expect.any(String) } },
        },
      ],
    });
    expect(fromPgn.annotatedPgn).toMatch(/Black "Ben".*Qh4 \$4/s);
    const fromMoves = await api.analysis.reviewGame({ game: line({ moves: ['e2e4', 'e5', 'g1f3', 'd8h4'] }) });
    expect(fromMoves.review).toEqual(fromPgn.review);
  });

  test.each([
    ['NO_MOVES', undefined],
    ['NO_MOVES', line({})],
    ['INVALID_PGN', pgn('')],
    ['INVALID_PGN', pgn('1. e4 e4 *')],
    ['INVALID_PGN', pgn('1. e4 1-0\n\n1. d4 1-0')],
    ['INVALID_FEN', line({ fen: '4k3/8/8', moves: ['Kd7'] })],
    ['IMPOSSIBLE_POSITION', line({ fen: 'QQQQQQQQ/QQ6/8/8/8/8/6pp/K5nk w', moves: ['Kb1'] })],
    ['INVALID_MOVE', line({ moves: ['e4', 'e4'] })],
    ['GAME_TOO_LONG', line({ moves: shuffling(151) })],
  ])('a game is not reviewed: %s', (reason, game) =>
    refused(api.analysis.reviewGame({ game }), 'INVALID_ARGUMENT', reason),
  );

  test('a review stops with its call, and an account can have only so many', async () => {
    const owner = await new Player(site).signUp();
    const { analysis } = await keyOf(owner, ['analysis']);
    const { rates, metrics } = site.server.host.context;
    const searches = async () =>
      Number(/search_seconds_count\{use="judge"\} (\d+)/.exec(await metrics.registry.metrics())?.[1] ?? 0);
    const [before, hangUp] = [await searches(), new AbortController()];
    const long = analysis.reviewGame({ game: line({ moves: shuffling(150) }) }, { signal: hangUp.signal });
    await eventually(async () => expect(await searches()).toBeGreaterThan(before));
    hangUp.abort();
    await expect(long).rejects.toThrow();
    // This one is next in line, so it would otherwise wait for all 600 positions.
    await analysis.reviewGame({ game: line({ moves: ['e4'] }) });
    expect(await searches()).toBeLessThan(before + 600);

    await rates.spend('reviews', owner.id, 198);
    await refused(analysis.reviewGame({ game: line({ moves: ['e4'] }) }), 'RESOURCE_EXHAUSTED', 'RATE_LIMITED');
  });

  test('an account can have only so many moves judged', async () => {
    const owner = await new Player(site).signUp();
    const { analysis } = await keyOf(owner, ['analysis']);
    await site.server.host.context.rates.spend('judgements', owner.id, 60);
    await refused(analysis.judgeMove({ move: 'e4' }), 'RESOURCE_EXHAUSTED', 'RATE_LIMITED');
  });

  test('an oversized message is refused', () =>
    refused(api.analysis.getBoards({ position: { fen: 'x'.repeat(70_000) } }), 'RESOURCE_EXHAUSTED', undefined));

  test('a stream answers in order, and goes on after a bad position', async () => {
    const requests = streamOf(
      { tag: 'a', topics: { moves: true } },
      { tag: 'b', position: { fen: '?' } },
      { tag: 'c' },
    );
    expect(await collected(api.analysis.analysePositions(requests))).toMatchObject([
      { tag: 'a', outcome: { value: { moves: { check: false }, control: [], boards: undefined } } },
      { tag: 'b', outcome: { $case: 'fault', value: { reason: 'INVALID_FEN' } } },
      { tag: 'c', outcome: { value: { hanging: { pieces: [] }, boards: { pieces: { length: 32 } } } } },
    ]);
  });
});

test('the lists come by pages, with names', async () => {
  const first = await api.rankings.getRanking({ list: 'LIST_NORMAL', pageSize: 1 });
  expect(first).toMatchObject({ total: 2, entries: [{ rank: 1, member: { id: careful.id, username: '慎重' } }] });
  expect(await api.rankings.getRanking({ list: 'LIST_NORMAL', pageToken: first.nextPageToken })).toMatchObject({
    entries: [{ rank: 2, member: { username: '=1+1' }, score: { efficiency: 31 } }],
    nextPageToken: '',
  });
  expect(await api.rankings.getPointsTable({ distance: 5 })).toMatchObject({ minGuesses: 30, entries: [] });
  const [month] = (await api.rankings.listMonths({})).months;
  expect(await api.rankings.getRanking({ list: 'LIST_BLITZ', month })).toMatchObject({ edition: { month }, total: 2 });
  await refused(api.rankings.getPointsTable({ distance: 5, month: '' }), 'INVALID_ARGUMENT', 'INVALID_MONTH');
  const badToken = api.rankings.getRanking({ list: 'LIST_NORMAL', pageToken: 'nonsense' });
  await refused(badToken, 'INVALID_ARGUMENT', 'INVALID_PAGE_TOKEN');
  await refused(api.rankings.getRanking({}), 'INVALID_ARGUMENT', 'INVALID_LIST');
});

test('a member’s places are given once they choose a public page', async () => {
  const username = '慎重';
  for (const name of [username, 'Nobody'])
    await refused(api.rankings.listPlaces({ username: name }), 'NOT_FOUND', 'NO_PUBLIC_PAGE');
  await careful.ok('PATCH', '/preferences', { publicPage: true });
  const { entries } = await api.rankings.getRanking({ list: 'LIST_NORMAL' });
  expect(entries.map(({ publicPage }) => publicPage)).toEqual([true, false]);
  // The reset of the blitz list left that month's place.
  expect(await api.rankings.listPlaces({ username })).toMatchObject({
    member: entries[0].member,
    places: [
      { table: 'TABLE_NORMAL', edition: undefined, rank: 1, total: 2, score: entries[0].score },
      { table: 'TABLE_NORMAL', edition: { finished: false } },
      { table: 'TABLE_BLITZ', edition: { finished: false } },
    ],
  });
});

describe('drills', () => {
  let member, key;
  beforeAll(async () => {
    member = await new Player(site).join();
    key = await keyOf(member, ['drills', 'history']);
  });

  async function play(exercise, given) {
    const { question } = await key.drills.askQuestion({ exercise });
    await site.pass(1_000);
    const answer = { given: given(question) };
    return { question, ...(await key.drills.answerQuestion({ questionId: question.id, answer })) };
  }
  const counted = ({ fen, drill }) => ({
    $case: 'counts',
    value: { bySquare: rightCounts({ fen, squares: drill.value.squares }) },
  });

  test.each([
    ['count', counted],
    ['board', counted],
    ['hanging', () => ({ $case: 'hanging', value: { squares: [] } })],
    ['result', () => ({ $case: 'result', value: 'draw' })],
    ['opening', () => ({ $case: 'move', value: '?' })],
    ['safe', () => ({ $case: 'safe', value: true })],
    ['threat', () => ({ $case: 'move', value: '?' })],
  ])("a member's key plays %s, as practice", async (drill, given) => {
    const { verdict } = await play({ drill: { $case: drill, value: {} } }, given);
    expect(verdict).toMatchObject({ drill: { $case: drill }, outcome: 'OUTCOME_ANSWERED', millis: 1_000 });
    const [latest] = (await key.history.listHistory({})).entries;
    expect(latest.kind.value).toMatchObject({ drill, lists: 'LISTS_NONE', channel: 'CHANNEL_API' });
  });

  test('a library can be chosen, and the game read afterwards', async () => {
    const [{ id: libraryId }] = (await key.drills.listLibraries({})).libraries;
    const { question, verdict } = await play({ libraryId }, counted);
    expect(verdict.error).toBe(0);
    expect((await key.drills.getQuestionGame({ questionId: question.id })).game.moves).not.toEqual([]);
  });

  test('a named line can be found, added and asked', async () => {
    expect((await key.openings.listStarters({})).starters[0].color).toMatch(/white|black/);
    const [{ moves }] = (await key.openings.searchLines({ search: 'Ruy Lopez' })).lines;
    const source = { $case: 'line', value: { moves, color: 'black' } };
    const { repertoire } = await key.openings.addRepertoire({ source });
    expect((await key.openings.listRepertoires({})).repertoires).toMatchObject([{ id: repertoire.id, color: 'black' }]);
    const exercise = { drill: { $case: 'opening', value: { repertoire: repertoire.id } } };
    const right = ({ drill }) => ({ $case: 'move', value: moves[drill.value.moves.length] });
    expect((await play(exercise, right)).verdict.error).toBe(0);
  });

  test('over HTTP a key plays as its owner, for practice, whoever the cookie names', async () => {
    const program = Object.assign(await member.program('drills'), { cookie: fast.cookie });
    expect(await program.play({ error: 2 })).toMatchObject({ error: 2, lists: 'none' });
    const [latest] = (await key.history.listHistory({})).entries;
    expect(latest.kind.value).toMatchObject({ error: 2, lists: 'LISTS_NONE', channel: 'CHANNEL_API' });
    const ranked = program.send('POST', '/questions', { drill: 'count', lists: 'both' });
    expect(await ranked).toMatchObject(refusal(400, 'PRACTICE_ONLY'));
  });

  test('progress and past answers are read, with the latest answer in them', async () => {
    const owner = await new Player(site).signUp();
    const { drills } = await keyOf(owner, ['drills']);
    await owner.play({ millis: 2_000 });
    await owner.play({ error: 1, millis: 4_000 });
    const time = new Date(site.now);
    expect((await drills.getProgress({})).report).toMatchObject({
      answers: 2,
      misses: { count: 1 },
      byIdea: { advice: expect.any(String), tallies: { 0: { squares: expect.any(Number) } } },
      trends: { 0: { track: 'count', form: { time, perfect: 1, meanSeconds: 3, meanError: 0.5 } } },
    });
    expect((await drills.getDayProgress({ timeZone: 'Asia/Tokyo' })).day).toMatchObject({
      streak: 1,
      week: { 6: { played: true } },
      tasks: { 0: { task: 'countMisses', left: 1 } },
    });
    const { answers, nextPageToken: pageToken } = await drills.listPastAnswers({ pageSize: 1 });
    expect(answers).toMatchObject([{ drill: 'count', time, error: 1, wrong: { length: 1 } }]);
    expect(await drills.listPastAnswers({ pageToken })).toMatchObject({ answers: [{ error: 0 }], nextPageToken: '' });
    await refused(drills.listPastAnswers({ drill: 'darts' }), 'INVALID_ARGUMENT', 'INVALID_DRILL');
  });

  test('a ranked question that is open in the app is neither shown nor answered', async () => {
    const ranked = await member.ask({ lists: 'both' });
    await refused(key.drills.askQuestion({}), 'FAILED_PRECONDITION', 'RANKED_QUESTION_OPEN');
    await refused(key.drills.answerQuestion({ questionId: ranked.id }), 'FAILED_PRECONDITION', 'RANKED_QUESTION_OPEN');
    const program = await member.program('drills');
    for (const [path, body] of [
      ['/questions', { drill: 'count' }],
      ['/today/questions', {}],
      [`/questions/${ranked.id}/answer`, { counts: rightCounts(ranked) }],
    ]) {
      expect(await program.send('POST', path, body)).toMatchObject(refusal(409, 'RANKED_QUESTION_OPEN'));
    }
    await member.answer(ranked);
  });
});

describe('scoring events', () => {
  const read = (cursor = '') => collected(api.events.streamScoringEvents({ cursor }));
  const gist = ({ member, event }) => [member.username, event.event.$case];

  test('a stream resumes after any event, and a damaged cursor is refused', async () => {
    const all = await read();
    expect(all.slice(19, 21).map(gist)).toEqual([
      ['慎重', 'questionClosed'],
      ['慎重', 'recordReset'],
    ]);
    for (const [index, { cursor }] of all.entries()) {
      expect((await read(cursor)).map(({ id }) => id)).toEqual(all.slice(index + 1).map(({ id }) => id));
    }
    await refused(read(all[0].cursor.slice(0, -2)), 'INVALID_ARGUMENT', 'INVALID_CURSOR');
  });

  test('a follower gets new events but no private position, until its key is revoked', async () => {
    const key = await keyOf(operator, ['events']);
    const player = await new Player(site).signUp();
    const { cursor } = (await read()).at(-1);
    const stream = key.events.streamScoringEvents({ cursor, follow: true })[Symbol.asyncIterator]();
    const first = stream.next();
    await player.play({ fen: PINNED });
    await player.play({ error: 2 });
    expect((await first).value.event.event.value).toMatchObject({ error: 2, isPrivate: false });
    await operator.ok('DELETE', `/keys/${key.id}`);
    await refused(stream.next(), 'UNAUTHENTICATED', 'KEY_INVALID');
  });

  test('of someone who leaves there is only a tombstone, and their keys end', async () => {
    const leaver = await new Player(site).signUp();
    const key = await keyOf(leaver, ['analysis']);
    await leaver.play();
    await leaver.ok('POST', '/account/deletion', { password: PASSWORD });
    await refused(key.analysis.getBoards({}), 'UNAUTHENTICATED', 'KEY_INVALID');
    for await (const message of api.events.streamScoringEvents({ follow: true })) {
      if (message.member.id !== leaver.id) continue;
      expect(gist(message)).toEqual(['', 'playerErased']);
      break;
    }
  });
});

describe('replay', () => {
  test('one can be started, awaited and read', async () => {
    let { replay } = await api.replay.startReplay({});
    const { id } = replay;
    while (/WAITING|RUNNING/.test(replay.state)) ({ replay } = await api.replay.getReplay({ id, waitMillis: 3_000 }));
    expect((await api.replay.cancelReplay({ id })).replay.state).toBe('REPLAY_STATE_DONE');
    const { rows } = await api.replay.listReplayRows({ id, table: 'TABLE_BLITZ' });
    expect(rows).toMatchObject([{ username: '=1+1', real: { rank: 1 } }]);
  });

  async function command(...args) {
    const server = `127.0.0.1:${site.server.gateway.grpcPort}`;
    const { status, output } = await run(['replay', ...args], {
      CHESSDRILLS_SERVER: server,
      CHESSDRILLS_KEY: analystKey.secret,
    });
    return status === 0 ? output : `${status}: ${output}`;
  }
  const records = (output) =>
    output
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line));

  test('the command sets a what-if beside the real list, in columns that line up', async () => {
    expect(await command('--penalty', '1')).toContain(
      [
        'Rank  Member  Efficiency  Answers  Move  Real rank  Real efficiency',
        '   1  =1+1          2.00       10    +1          2            31.00',
        '   2  慎重          9.00       10    -1          1             9.00',
      ].join('\n'),
    );
  });

  test('the command goes back in time, and a name stays text in CSV', async () => {
    const csv = await command('--list', 'blitz', '--at', beforeReset.toISOString(), '--format', 'csv');
    expect(csv).toContain(`${careful.id},慎重,1,`);
    expect(csv).toContain(`${fast.id},'=1+1,2,`);
  });

  test("the command gives a member's answers, history, statistics and course, and verifies", async () => {
    const jsonl = async (...args) => records(await command(...args, '--format', 'jsonl'));
    expect(await jsonl('answers', '--member', '=1+1', '--ranked')).toMatchObject(
      Array(10).fill({ username: '=1+1', error: 1 }),
    );
    expect((await jsonl('history', '慎重')).map(({ event }) => event)).toEqual([
      'reset blitz',
      ...Array(10).fill('answer'),
    ]);
    expect((await jsonl('statistics', '--member', careful.id))[0]).toMatchObject({ key: 'count', meanSeconds: 9 });
    expect((await jsonl('course', '=1+1')).findLast(({ list }) => list === 'normal')).toMatchObject({ rank: 2 });
    expect(await command('verify')).toMatch(/^Players compared: \d+\. Differences: 0\./);
    expect(await command('course', '=1')).toMatch(/^1: .*No member is called "=1"\. These are alike: "=1\+1"/);
  });

  test('the command runs a study, and exports the events behind the lists', async () => {
    const hardest = await command('hardest');
    expect(hardest).toMatch(/^missRate +count +\w+ +all +\d+ +\d+ +too little data$/m);
    expect(hardest).toMatch(/^Up to .* UTC\. \w/m);
    const events = records(await command('events', '--format', 'jsonl'));
    expect(events.at(0)).toMatchObject({ kind: 'rules', lists: 'normal', penaltySeconds: 30 });
    expect(events.filter(({ kind }) => kind === 'reset')).toMatchObject([{ username: '慎重', lists: 'blitz' }]);
    expect(await command('--at', '2999-01-01')).toMatch(/^1: .*That moment has not come yet/);
  });
});

// Last, as it moves the clock on by a day.
test('a key expires when its owner said', async () => {
  const key = await keyOf(operator, ['analysis'], { lifetimeDays: 1 });
  await key.analysis.getBoards({});
  site.now += DAY_MILLIS;
  await refused(key.analysis.getBoards({}), 'UNAUTHENTICATED', 'KEY_EXPIRED');
  expect((await operator.ok('GET', '/keys')).keys.find(({ id }) => id === key.id).expired).toBe(true);
});
