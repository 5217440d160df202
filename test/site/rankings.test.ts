import { seededRandom } from '@chessdrills/drills';
import { expectedList } from '../support/expected-lists';
import { bothLists, Player, refusal } from '../support/player';
import { run } from '../support/process';
import { openDatabase, sql } from '../support/product';
import { LONG_TEST, useSite } from '../support/site';

const site = useSite();
const players = [];

async function memberWith(answers, options) {
  const player = Object.assign(await new Player(site).join(), { told: [] });
  for (let count = 0; count < answers; count++) player.told.push(await player.play(options));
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
  for (const answers of [30, 30, 31]) tied.push(await memberWith(answers, { millis: 333 }));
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
  expect((await player.ok('POST', '/record/reset', { lists: 'blitz' })).personalBests).toEqual({ normal: 0.1 });
  expect([await player.standing('normal'), await player.standing('blitz')]).toMatchObject([
    { rank: 1 },
    { answers: 0 },
  ]);
  await player.ok('POST', '/record/reset', {});
  expect(await player.standing('normal')).toMatchObject({ rank: null, answers: 0 });
  expect(await site.version(player)).toBe(version + 2);
});

test("emptying ranking's views, or `rebuild`, gives the same lists", async () => {
  const before = await settledLists();
  const { settings } = site.place;

  await site.stop();
  const database = await openDatabase(settings);
  await database.db.execute(
    sql`truncate ranking.view_progress, ranking.checkpoints, ranking.members, ranking.players, ranking.scores, ranking.answers, ranking.activity`,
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
  const { settings } = site.place;

  await site.stop();
  const database = await openDatabase(settings);
  // As version 1 left them, the records have no tallies for an answer to be added to.
  await database.db.execute(sql`update ranking.checkpoints set version = 1 where reader = 'scores'`);
  await database.db.execute(sql`update ranking.players set record = record - 'tallies'`);
  await database.db.execute(sql`insert into ranking.scores values (gen_random_uuid(), 'blitz', 1, 1, 1, 1)`);
  await database.close();
  await site.start(settings);

  expect(await bothLists(site)).toEqual(before);
  await player.play();
  expect(await player.standing()).toMatchObject({ answers: 3 });
  expect(await settledLists()).toEqual(before);

  await site.stop();
  const rebuilt = await openDatabase(settings);
  const left = await rebuilt.db.execute(
    sql`select 1 from ranking.scores left join ranking.players using (player_id) where record->'tallies' is null`,
  );
  await rebuilt.close();
  await site.start(settings);
  expect(left.rows).toEqual([]);
});
