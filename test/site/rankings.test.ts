import { seededRandom } from '@chessdrills/drills';
import { replayed, rowsOf } from '../support/analyst';
import { expectedList } from '../support/expected-lists';
import { firstOperator } from '../support/operator';
import { bothLists, Player, refusal } from '../support/player';
import { run } from '../support/process';
import { openDatabase, sql } from '../support/product';
import { LONG_TEST, useSite } from '../support/site';

const site = useSite();
const players = [];
const thisMonth = () => new Date(site.now).toISOString().slice(0, 7);

// Early in a month, so that all of the play falls in it.
beforeAll(() => beginNextMonth());

async function beginNextMonth() {
  site.now = new Date(`${thisMonth()}-01`).setUTCMonth(new Date(site.now).getUTCMonth() + 1);
  await site.pass(1);
}

async function memberWith(answers, options) {
  const player = Object.assign(await new Player(site).join(), { told: [] });
  // An error in every sixth answer keeps the record from being flagged.
  for (let count = 0; count < answers; count++)
    player.told.push(await player.play({ error: Number(count % 6 === 0), ...options }));
  return player;
}

/** The slowest asks first, so that all answer at once and the views take their answers in one batch. */
async function playTogether(turns) {
  const slowestFirst = turns.toSorted((a, b) => b.millis - a.millis);
  for (const [index, turn] of slowestFirst.entries()) {
    turn.question = await turn.player.ask({ lists: turn.lists });
    await site.pass(turn.millis - (slowestFirst[index + 1]?.millis ?? 0));
  }
  await Promise.all(
    turns.map(async ({ player, question, error }) => player.told.push(await player.answer(question, error))),
  );
}

async function settledLists() {
  await site.settled();
  return bothLists(site);
}

test(
  'both lists equal the formula, worked out from the answers',
  async () => {
    const random = seededRandom(7);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const plans = [
      [4_000, [0, 1, 2]],
      [24_000, [0]],
      [9_000, [0, 1]],
      [5_000, [3, 4]],
    ].map(([slowest, errors]) =>
      Array.from({ length: 60 }, (_, count) => ({
        reset: count === 5 && pick(['both', 'normal', 'blitz']),
        lists: pick(['both', 'both', 'both', 'both', 'normal', 'blitz', 'none']),
        error: pick(errors),
        millis: 1 + Math.floor(random() * slowest),
      })),
    );
    while (players.length < plans.length) players.push(await memberWith(0));
    for (let count = 0; count < 60; count++) {
      const turns = plans.map((plan, index) => ({ player: players[index], ...plan[count] }));
      for (const { player, reset } of turns.filter(({ reset }) => reset)) {
        await player.ok('POST', '/record/reset', { lists: reset });
        player.told.push({ reset });
      }
      await playTogether(turns);
    }

    const { normal, blitz } = await settledLists();
    expect(normal).toHaveLength(3);
    expect(normal).toMatchObject(expectedList(players, 'normal'));
    expect(blitz).toMatchObject(expectedList(players, 'blitz'));
    expect(normal[0].username).not.toBe(blitz[0].username);
    for (const { username, rank } of blitz) {
      expect(await players.find((player) => player.username === username).standing('blitz')).toMatchObject({ rank });
    }
  },
  LONG_TEST,
);

test('until they are listed, a player sees their score and what is missing', async () => {
  expect(await (await new Player(site).signUp()).standing()).toMatchObject({
    efficiency: null,
    missing: ['membership', 'answers'],
  });
  expect(await players[3].standing()).toMatchObject({ rank: null, missing: ['accuracy'] });

  const player = await memberWith(29, { error: 3, millis: 2_000 });
  expect(await player.standing()).toMatchObject({ rank: null, efficiency: 92, answers: 29, missing: ['answers'] });
  await player.play({ error: 3, millis: 2_000 });
  expect(await player.standing()).toMatchObject({ rank: 4, missing: [] });
});

test('ties go to more answers, then to who was first', async () => {
  const tied = [];
  for (const answers of [30, 30, 36]) tied.push(await memberWith(answers, { millis: 333 }));
  const order = [tied[2], tied[0], tied[1]];
  expect((await settledLists()).normal.slice(0, 3)).toMatchObject(order.map(({ username }) => ({ username })));
  for (const [index, player] of order.entries()) expect(await player.standing()).toMatchObject({ rank: index + 1 });
});

test('pages add up to the list', async () => {
  const visitor = new Player(site);
  const entries = [];
  for (let token = ''; token !== null;) {
    const page = await visitor.ok('GET', `/rankings/normal?pageSize=3&pageToken=${token}`);
    expect(page).toMatchObject({ total: 7, own: null });
    entries.push(...page.entries);
    token = page.nextPageToken;
  }
  expect(entries).toEqual((await bothLists(site)).normal);
  expect(await visitor.send('GET', '/rankings/normal?pageToken=nonsense')).toMatchObject(
    refusal(400, 'INVALID_PAGE_TOKEN'),
  );
});

test('a reset shows at once, spares the other list, and deletes nothing', async () => {
  const player = await memberWith(30, { millis: 100 });
  const version = await site.version(player);
  expect(await player.send('POST', '/record/reset', { list: 'blitz' })).toMatchObject(refusal(400, 'INVALID_REQUEST'));
  expect((await player.ok('POST', '/record/reset', { lists: 'blitz' })).personalBests).toEqual({ normal: 3.1 });
  expect([await player.standing('normal'), await player.standing('blitz')]).toMatchObject([
    { rank: 1 },
    { answers: 0 },
  ]);
  await player.ok('POST', '/record/reset', {});
  expect(await player.standing('normal')).toMatchObject({ rank: null, answers: 0 });
  expect(await site.version(player)).toBe(version + 2);
});

test('a reset costs what was quoted, and a repeat of it no more', async () => {
  const player = await memberWith(1);
  const quoted = async () =>
    (await player.ok('GET', '/rankings/reset-costs')).costs.filter(({ lists }) => lists === 'both');
  await player.ok('POST', '/record/reset', { lists: 'normal' });
  await player.play();
  expect(await quoted()).toEqual([
    { lists: 'both', table: 'normal', answersNeeded: 60, counts: true },
    { lists: 'both', table: 'blitz', answersNeeded: 30, counts: true },
  ]);
  for (let count = 0; count < 2; count++) await player.ok('POST', '/record/reset', {});
  expect([await player.standing(), await player.standing('blitz')]).toMatchObject([
    { answersNeeded: 60 },
    { answersNeeded: 30 },
  ]);
  expect(await quoted()).toMatchObject([{ answersNeeded: 60, counts: false }, { counts: false }]);
});

test("emptying ranking's views, or `rebuild`, gives the same lists", async () => {
  const before = await settledLists();
  const { settings } = site.place;

  await site.stop();
  const database = await openDatabase(settings);
  await database.db.execute(
    sql`truncate ranking.view_progress, ranking.checkpoints, ranking.members, ranking.players, ranking.scores, ranking.monthly_scores, ranking.answers, ranking.activity`,
  );
  await database.close();
  await site.start(settings);
  expect(await settledLists()).toEqual(before);

  await site.stop();
  const damaged = await openDatabase(settings);
  await damaged.db.execute(sql`update ranking.scores set error = error + 1`);
  await damaged.close();
  expect(await run(['rebuild', 'ranking'], settings)).toMatchObject({ status: 0 });
  await site.start(settings);
  expect(await settledLists()).toEqual(before);
});

test('a start that meets an older version of a view rebuilds it, and the lists are whole meanwhile', async () => {
  const player = await memberWith(2);
  const before = await settledLists();
  const monthly = () => new Player(site).send('GET', `/rankings/normal?month=${thisMonth()}`);
  const { body: month } = await monthly();
  const { settings } = site.place;

  await site.stop();
  const database = await openDatabase(settings);
  // As version 1 left them, the records have no tallies for an answer to be added to, and there are no months.
  await database.db.execute(sql`truncate ranking.monthly_scores`);
  await database.db.execute(sql`update ranking.checkpoints set version = 1 where reader = 'scores'`);
  await database.db.execute(sql`update ranking.players set record = record - 'tallies' - 'resets'`);
  await database.db.execute(sql`insert into ranking.scores values (gen_random_uuid(), 'blitz', 1, 1, 1, 1)`);
  await database.close();
  await site.start(settings);

  expect(await bothLists(site)).toEqual(before);
  expect([month, expect.objectContaining({ reason: 'MONTHS_BEING_BUILT' })]).toContainEqual((await monthly()).body);
  await player.play();
  expect(await player.standing()).toMatchObject({ answers: 3 });
  expect(await settledLists()).toEqual(before);
  expect([month.total, (await monthly()).body]).toEqual([8, month]);

  await site.stop();
  const rebuilt = await openDatabase(settings);
  const left = await rebuilt.db.execute(
    sql`select 1 from ranking.scores left join ranking.players using (player_id) where record->'tallies' is null`,
  );
  await rebuilt.close();
  await site.start(settings);
  expect(left.rows).toEqual([]);
});

test('a finished month keeps its list and its rules, and a member’s places and a replay show it', async () => {
  const month = thisMonth();
  const visitor = new Player(site);
  const running = await visitor.ok('GET', `/rankings/normal?month=${month}`);
  // The leader has since reset both lists.
  expect(running).toMatchObject({
    edition: { month, finished: false },
    total: (await bothLists(site)).normal.length + 1,
  });

  await beginNextMonth();
  const operator = await firstOperator(site);
  await operator.ok('PUT', '/admin/rules/normal', { penaltySeconds: 1, minAnswers: 10, maxMeanError: 5 });
  expect(await visitor.ok('GET', `/rankings/normal?month=${month}`)).toEqual({
    ...running,
    edition: { month, finished: true },
  });
  expect(await visitor.ok('GET', `/rankings/normal?month=${thisMonth()}`)).toMatchObject({
    entries: [],
    rules: { penaltySeconds: 1 },
  });
  expect(await visitor.ok('GET', '/rankings/months')).toEqual({ months: [thisMonth(), month] });

  const rows = await rowsOf(operator, await replayed(operator, { kind: 'lists', month }));
  expect(running.entries).toMatchObject(
    rows.map(({ username, real }) => ({ username, rank: real.rank, ...real.score })),
  );
  const placesOf = async ({ playerId }) => (await site.clients.ranking.getPlaces({ playerId })).places;
  expect(await placesOf(rows[0])).toMatchObject([
    { table: 'TABLE_NORMAL', edition: { month }, rank: 1, total: running.total, score: rows[0].real.score },
    { table: 'TABLE_BLITZ', edition: { month } },
  ]);
  expect((await placesOf(rows[1])).map(({ edition }) => edition?.month)).toEqual([undefined, undefined, month, month]);
});

test.each([
  ['2027-13', 'INVALID_MONTH'],
  ['2027-1', 'INVALID_MONTH'],
  ['', 'INVALID_MONTH'],
  ['9999-12', 'FUTURE_MONTH'],
])('the month %j is refused with %s', async (month, reason) => {
  for (const table of ['blitz', 'result10']) {
    expect(await new Player(site).send('GET', `/rankings/${table}?month=${month}`)).toMatchObject(refusal(400, reason));
  }
});
