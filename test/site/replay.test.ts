import fc from 'fast-check';
import { get } from 'node:http';
import { downloaded, rebuiltLists, replayed, rowsOf } from '../support/analyst';
import { actingAs, firstOperator } from '../support/operator';
import { bothLists, PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { sql } from '../support/product';
import { LONG_TEST, useSite } from '../support/site';

const site = useSite();
const reason = 'Testing';
const FEN = 'r1bqkb1r/pppp1ppp/2n2n2/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4';
const RULES = { penaltySeconds: 30, minAnswers: 10, maxMeanError: 3 };
const players = [];
let operator, analyst, start;

const admin = (player, method, path, body) => operator.ok(method, `/admin/members/${player.id}/${path}`, body);
const grant = (player, millis) => admin(player, 'POST', 'membership/grant', { until: new Date(site.now + millis) });
const execute = (statement) => site.server.host.storage.database.db.execute(statement);
const historyOf = (player, query = '') => analyst.ok('GET', `/replay/members/${player.id}/history?${query}`);
const jsonLines = async (path) =>
  (await downloaded(analyst, path)).text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

beforeAll(async () => {
  operator = await firstOperator(site);
  analyst = await new Player(site).signUp();
  await admin(analyst, 'PUT', 'roles', { roles: ['analyst'], reason });
  for (const list of ['normal', 'blitz']) await operator.ok('PUT', `/admin/rules/${list}`, RULES);
  for (const [index, username] of ['=1+1', 'Zoë, "the rook"', 'Carla'].entries()) {
    const player = await Object.assign(new Player(site), { username }).signUp();
    players.push(player);
    await grant(player, 600_000);
    for (let count = 0; count < 11; count++) await player.play({ millis: 1_000 + 4_000 * index, error: 2 - index });
  }
  start = new Date(site.now);
});

describe('a what-if', () => {
  let replay;
  beforeAll(async () => (replay = await replayed(analyst, { kind: 'lists', normal: { penaltySeconds: 1 } })));

  test('stands beside the real list, which it leaves alone, and its pinned moment reproduces it', async () => {
    const rows = await rowsOf(analyst, replay);
    expect(rows.map(({ username, movement }) => [username, movement])).toEqual(
      players.map(({ username }, index) => [username, 2 - 2 * index]),
    );
    await site.settled();
    expect((await bothLists(site)).normal[0].username).toBe('Carla');

    await players[2].play({ error: 9 });
    const again = await replayed(analyst, { kind: 'lists', moment: replay.moment, normal: { penaltySeconds: 1 } });
    expect(await rowsOf(analyst, again)).toEqual(rows);
  });

  test('comes in pages, to its owner alone', async () => {
    const first = await analyst.ok('GET', `/replays/${replay.id}/rows?pageSize=2`);
    const rest = await analyst.ok('GET', `/replays/${replay.id}/rows?pageSize=2&pageToken=${first.nextPageToken}`);
    expect([first.rows.length, first.total, rest.rows[0].username, rest.nextPageToken]).toEqual([2, 3, 'Carla', null]);
    expect(await operator.send('GET', `/replays/${replay.id}`)).toMatchObject(refusal(404, 'REPLAY_NOT_FOUND'));
    expect((await analyst.ok('POST', `/replays/${replay.id}/cancel`, {})).state).toBe('done');
  });

  test('keeps =1+1 as text in CSV, and a loss of places as a number', async () => {
    const { headers, text } = await downloaded(analyst, `/replays/${replay.id}/export`);
    expect(headers.get('content-disposition')).toMatch(/^attachment; filename="replay-normal-[\d-]+\.csv"$/);
    expect(text.split('\r\n')).toEqual([
      expect.stringMatching(/^\ufeffplayerId,username,realRank,.*,movement$/),
      `${players[0].id},'=1+1,3,61,1,2,,11,1,3,1,2,,11,2`,
      expect.stringContaining(',"Zoë, ""the rook""",2,'),
      expect.stringMatching(/,Carla,1,.*,-2$/),
      '',
    ]);
    expect((await downloaded(analyst, '/replay/answers')).text).toContain(`${players[0].id},'=1+1,`);
    const [first] = await jsonLines(`/replays/${replay.id}/export?format=jsonl`);
    expect(first).toMatchObject({ username: '=1+1', realRank: 3, whatIfRank: 1, realMeanPoints: null });
  });
});

test(
  'over random play through the routes, a replay to any moment, and the export, give what the live lists showed then',
  async () => {
    const lists = fc.constantFrom('both', 'normal', 'blitz');
    const strikes = [];
    const STEPS = {
      async answer(player, { lists, size }) {
        await grant(player, 20_000 * (size + 1));
        for (let count = 0; count < 4; count++) await player.play({ lists, millis: 900 * (size + 1), error: size % 3 });
      },
      reset: (player, { lists }) => player.ok('POST', '/record/reset', { lists }),
      lapse: (player) => player.site.pass(130_000),
      async strike(player, { size }) {
        const { answers } = await admin(player, 'GET', 'answers');
        await admin(player, 'POST', 'strikes', { answers: { versions: [answers[size].version] }, reason });
        strikes.push([player, (await admin(player, 'GET', 'strikes')).strikes[0].version]);
      },
      async undo() {
        for (const [player, version] of strikes.splice(0, 1))
          await admin(player, 'POST', `strikes/${version}/undo`, { reason });
      },
      penalty: (_player, { lists, size }) =>
        operator.send('PUT', `/admin/rules/${lists === 'blitz' ? lists : 'normal'}`, {
          ...RULES,
          penaltySeconds: 1 + size,
        }),
    };
    const kind = fc.constantFrom(...Object.keys(STEPS), 'answer', 'answer', 'answer', 'strike');
    const step = fc.record({ kind, player: fc.nat(2), lists, size: fc.nat(5) });
    const [kinds, lengths] = [new Set(), new Set()];

    const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 12 }), async (steps) => {
      const shown = new Map();
      for (const { kind, player, ...detail } of steps) {
        await site.pass(1_000);
        await STEPS[kind](players[player], detail);
        await site.settled();
        shown.set(new Date(site.now), await bothLists(site));
        kinds.add(kind);
      }
      const events = (await downloaded(analyst, '/replay/events?format=jsonl')).text;
      expect([...shown.values()]).toMatchObject(rebuiltLists(events, [...shown.keys()]));
      for (const [moment, live] of shown) {
        const replay = await replayed(analyst, { kind: 'lists', moment });
        for (const [list, entries] of Object.entries(live)) {
          const rows = await rowsOf(analyst, replay, list);
          expect(
            rows.map(({ username, simulated, real }) => ({ rank: real.rank, username, simulated, ...real.score })),
          ).toEqual(entries);
          lengths.add(entries.length);
        }
      }
    });
    // Each history goes on from the last, so a failure cannot be shrunk.
    await fc.assert(property, { numRuns: 3, seed: 2, endOnFailure: true });
    expect([kinds.size, lengths.size > 2]).toEqual([6, true]);
  },
  LONG_TEST,
);

describe('a member', () => {
  let player;
  const play = async (options, answer) => {
    const { id, fen } = await player.ask(options);
    await site.pass(1_000);
    await player.ok('POST', `/questions/${id}/answer`, answer);
    return fen;
  };

  test('is found by name, but not by address', async () => {
    player = await Object.assign(new Player(site), { username: '100% Dora' }).join();
    await execute(sql`update account.accounts set email = 'secret@example.org' where id = ${player.id}`);
    const found = (search) => analyst.ok('GET', `/replay/members?${new URLSearchParams({ search })}`);
    expect(await found('% dORA')).toEqual({
      members: [{ id: player.id, username: '100% Dora', simulated: false }],
      total: 1,
    });
    expect((await found('secret@')).members).toEqual([]);
  });

  test('has every drill’s answers in their history, but not their own positions', async () => {
    await player.play({ error: 1 });
    await player.ok('POST', '/record/reset', { lists: 'blitz' });
    const board = await play({ drill: 'board' }, { counts: {} });
    const hanging = await play({ drill: 'hanging' }, { hanging: [] });
    const result = await play({ drill: 'result' }, { result: 'draw' });
    await player.play({ fen: FEN, lists: 'none' });
    await admin(player, 'POST', 'strikes', { answers: 'all', reason });

    const { entries } = await historyOf(player);
    expect(entries).toMatchObject([
      { kind: 'strike' },
      { answer: { drill: 'count', fen: null, parts: [], struck: false } },
      { answer: { drill: 'result', fen: result, distance: 5, parts: [{ given: 'draw' }], struck: true } },
      { answer: { drill: 'hanging', fen: hanging } },
      { answer: { drill: 'board', fen: board } },
      { kind: 'reset', lists: 'blitz' },
      {
        answer: {
          drill: 'count',
          error: 1,
          struck: true,
          parts: [{ correct: false }, { correct: true }, { correct: true }],
        },
      },
    ]);
    expect((await player.ok('GET', `/replay/members/${player.id}/history`)).entries).toEqual(entries);

    const exported = await jsonLines(`/replay/answers?format=jsonl&member=${player.id}&drill=count`);
    expect(exported).toMatchObject([
      { struck: true, private: false, fen: entries[6].answer.fen, libraryId: 'bundled' },
      { private: true, fen: null, right: null, given: null, libraryId: null },
    ]);
  });

  test('has a history that pages without loss, and narrows to a drill', async () => {
    const paged = [];
    for (let token = ''; token !== null;) {
      const page = await historyOf(player, `pageSize=2&pageToken=${token}`);
      paged.push(...page.entries);
      token = page.nextPageToken;
    }
    expect(paged).toEqual((await historyOf(player)).entries);
    expect((await historyOf(player, 'drill=board')).entries.map(({ kind }) => kind)).toEqual([
      'strike',
      'answer',
      'reset',
    ]);
  });

  test('has, at a past moment, neither later answers nor later strikes', async () => {
    const { entries } = await historyOf(player);
    const { at } = entries.find(({ answer }) => answer?.drill === 'hanging');
    expect((await historyOf(player, `moment=${at}`)).entries).toMatchObject([
      { answer: { drill: 'hanging' } },
      { answer: { drill: 'board' } },
      { kind: 'reset' },
      { answer: { drill: 'count', struck: false } },
    ]);
    expect(await jsonLines(`/replay/answers?format=jsonl&member=${player.id}&drill=count&moment=${at}`)).toMatchObject([
      { struck: false, squareErrors: expect.stringMatching(/^\w+:1 \w+:0 \w+:0$/) },
    ]);
    const events = await jsonLines(`/replay/events?format=jsonl&moment=${at}`);
    const own = events.filter(({ playerId }) => playerId === player.id);
    expect(own.map(({ kind, lists }) => [kind, lists])).toEqual([
      ['joined', null],
      ['answer', 'both'],
      ['reset', 'blitz'],
    ]);
  });

  test('has a course, and counts in the statistics', async () => {
    const { course } = await replayed(analyst, { kind: 'course', member: players[0].id, moment: start });
    expect(course.username).toBe('=1+1');
    expect(new Set(course.tables[0].points.map(({ place }) => place.rank))).toEqual(new Set([undefined, 1, 2, 3]));
    const { id, statistics } = await replayed(analyst, {
      kind: 'statistics',
      moment: start,
      filter: { play: 'ranked' },
    });
    expect(statistics.byLibrary).toEqual([{ key: 'bundled', answers: 33, meanSeconds: 5, meanError: 1, perfect: 11 }]);
    expect((await downloaded(analyst, `/replays/${id}/export`)).text).toContain('level,ranked,33,5,1,11\r\n');
  });

  test('shows an analyst nothing of a private library or an uploaded repertoire, even in a retry', async () => {
    const fen = 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9';
    const { libraryId } = await player.ok('POST', '/board/positions', { fen });
    // Their earlier miss leaves the queue first.
    await player.play({ lists: 'none', focus: 'misses' });
    await player.play({ lists: 'none', library: libraryId, level: 1, error: 1 });
    await player.play({ lists: 'none', focus: 'misses' });
    await player.send('POST', '/openings/uploads?colour=white', '1. h4 *', {
      'content-type': 'application/x-chess-pgn',
    });
    await player.ok('POST', `/questions/${(await player.ask({ drill: 'opening' })).id}/answer`, { move: 'h4' });

    const hidden = { private: true, fen: null, right: null, given: null, libraryId: null };
    expect((await jsonLines(`/replay/answers?format=jsonl&member=${player.id}`)).slice(-3)).toMatchObject([
      hidden,
      hidden,
      hidden,
    ]);
    expect(JSON.stringify(await historyOf(player, 'pageSize=3'))).not.toMatch(new RegExp(`r1bq1rk1|h4|${libraryId}`));
  });
});

test('verifying finds nothing while play goes on, and names what a view has wrong', async () => {
  const [player] = players;
  await grant(player, 3_600_000);
  const verified = async () => (await replayed(analyst, { kind: 'verification' })).verification;
  const playing = (async () => {
    for (let count = 0; count < 5; count++) await player.play();
  })();
  expect(await verified()).toEqual({ players: 6, differences: [], truncated: false });
  await playing;
  await site.settled();

  const shift = (by) =>
    execute(sql`update ranking.scores set error = error + ${by} where player_id = ${player.id} and list = 'blitz'`);
  const shiftMonth = (by) =>
    execute(
      sql`update ranking.monthly_scores set millis = millis + ${by} where player_id = ${player.id} and list = 'normal' and month = ${month}`,
    );
  const month = new Date(site.now).toISOString().slice(0, 7);
  await shift(1);
  await shiftMonth(1);
  await execute(sql`insert into ranking.suspensions values (${players[2].id})`);
  const { differences } = await verified();
  expect(differences.sort((a, b) => a.view.localeCompare(b.view))).toMatchObject([
    { username: '=1+1', view: 'scores', subject: 'blitz list' },
    { username: '=1+1', view: 'scores', subject: `normal list of ${month}` },
    { username: 'Carla', view: 'suspensions', live: 'suspended', replayed: 'not suspended' },
  ]);
  await shift(-1);
  await shiftMonth(-1);
  await execute(sql`delete from ranking.suspensions`);
});

test.each([
  ['INVALID_RULES', { kind: 'lists', blitz: { penaltySeconds: -1 } }],
  ['FUTURE_MONTH', { kind: 'lists', month: '9999-01' }],
  ['FUTURE_MOMENT', { kind: 'lists', moment: '9999-01-01T00:00:00Z' }],
  ['FUTURE_MOMENT', { kind: 'study', topic: 'hardest', moment: '9999-01-01T00:00:00Z' }],
  ['INVALID_MOMENT', { kind: 'lists', moment: '1969-01-01T00:00:00Z' }],
  ['INVALID_FILTER', { kind: 'statistics', filter: { drill: 'chess' } }],
  ['INVALID_FILTER', { kind: 'statistics', filter: { from: '2027-01-02T00:00:00Z', before: '2027-01-01T00:00:00Z' } }],
  ['INVALID_REQUEST', { kind: 'lists', penalty: 3 }],
])('%s refuses %j', async (cause, request) => {
  expect(await analyst.send('POST', '/replays', request)).toMatchObject(refusal(400, cause));
});

test('the exports and a history refuse a moment in the future', async () => {
  for (const path of ['answers', 'events', `members/${players[0].id}/history`]) {
    const moment = new Date(site.now + 60_000).toISOString();
    expect(await analyst.send('GET', `/replay/${path}?moment=${moment}`)).toMatchObject(refusal(400, 'FUTURE_MOMENT'));
  }
});

describe('a study', () => {
  const study = (person, topic) => replayed(person, { kind: 'study', topic });

  test('names a serial resetter, and keeps the name as text in CSV', async () => {
    const [resetter] = players;
    await grant(resetter, 3_600_000);
    for (const error of [3, 3, 3, 0]) {
      await resetter.ok('POST', '/record/reset', { lists: 'both' });
      for (let count = 0; count < (error ? 1 : 10); count++)
        await resetter.play({ error, millis: 3_000 + 200 * count });
    }
    const { id, study: found } = await study(analyst, 'resets');
    expect(found.figures).toContainEqual(
      expect.objectContaining({
        subject: 'normal',
        standsOut: true,
        sentence: expect.stringMatching(/^=1\+1 has reset/),
      }),
    );
    const { text } = await downloaded(analyst, `/replays/${id}/export`);
    expect(text).toMatch(/^\ufeffmeasure,drill,subject,group,.*,count,players,value,low,high,.*,rankWithout\r\n/);
    expect(text).toMatch(/,'=1\+1,.*,true,"'=1\+1 has reset/);
  });

  test('of retention is for operators and their keys, and counts the browsers that arrive signed out', async () => {
    const arrive = (headers) =>
      new Promise((resolve) => {
        const all = { 'sec-fetch-dest': 'document', 'sec-fetch-site': 'cross-site', ...headers };
        get(`${site.url}/robots.txt`, { headers: all }, (response) => response.resume().on('end', resolve));
      });
    const others = [{ cookie: analyst.cookie }, { 'sec-fetch-site': 'same-origin' }, { 'sec-fetch-dest': 'image' }];
    for (const headers of [...others, { 'cache-control': 'max-age=0' }, ...Array(12).fill({})]) await arrive(headers);
    await eventually(async () =>
      expect((await execute(sql`select sum(visits)::int from ranking.visits`)).rows).toEqual([{ sum: 12 }]),
    );
    site.now += 86_400_000;

    const { figures } = (await study(await operator.program('replay'), 'retention')).study;
    expect(figures.find(({ measure }) => measure === 'conversion')).toMatchObject({ subject: 'signedUp', count: 12 });
    for (const caller of [analyst, await analyst.program('replay')]) {
      const asked = await caller.send('POST', '/replays', { kind: 'study', topic: 'retention' });
      expect(asked).toMatchObject(refusal(403, 'NOT_AN_OPERATOR'));
    }
  });

  test('leads to retiring a position that nobody reported', async () => {
    const retire = (fen) => operator.send('POST', '/admin/retired-positions', { fen });
    expect([(await retire(FEN)).status, (await retire(FEN)).status]).toEqual([204, 204]);
    expect((await analyst.ok('GET', '/retired-positions')).fens).toEqual([FEN.replace('4 4', '0 1')]);
    expect(await retire('8/8')).toMatchObject(refusal(400, 'INVALID_FEN'));
  });
});

test('a damaged page token is refused', async () => {
  const exporting = site.clients.replay.exportAnswers({ pageToken: 'bm9uc2Vuc2U' }, await actingAs(analyst));
  await expect(exporting).rejects.toMatchObject({ reason: 'INVALID_PAGE_TOKEN' });
});

test('someone who deletes their account is gone from every moment', async () => {
  const gone = players[2];
  const before = await replayed(analyst, { kind: 'lists', moment: start });
  await gone.ok('POST', '/account/deletion', { password: PASSWORD });
  await site.settled();

  const rows = await rowsOf(analyst, await replayed(analyst, { kind: 'lists', moment: start }));
  expect(rows.map(({ playerId, real }) => [playerId, real.rank])).toEqual([
    [players[1].id, 1],
    [players[0].id, 2],
  ]);
  expect(JSON.stringify((await analyst.send('GET', `/replays/${before.id}/rows`)).body)).not.toContain(gone.id);
  expect((await downloaded(analyst, '/replay/answers')).text).not.toContain(gone.id);
  expect(await analyst.send('GET', `/replay/members/${gone.id}/history`)).toMatchObject(
    refusal(404, 'MEMBER_NOT_FOUND'),
  );
  expect((await replayed(analyst, { kind: 'verification' })).verification).toMatchObject({
    players: 5,
    differences: [],
  });
});
