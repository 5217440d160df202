import { positionFromFen } from '@chessdrills/chess';
import { REVIEW_LIMITS } from '@chessdrills/drills';
import { EngineFailure } from '@chessdrills/engine';
import { DAY_MILLIS, JobQueue, migrateService, openDatabase } from '@chessdrills/runtime';
import { INITIAL_FEN } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { randomUUID } from 'node:crypto';
import { stockfish } from '../../../packages/engine/test/stockfish';
import { emptyDatabase } from '../../../packages/runtime/test/databases';
import { addGames } from '../src/my-games/add-games';
import { gamesPiece } from '../src/my-games/download';
import { gamesOf, NEWEST_FIRST } from '../src/my-games/games';
import { eraseGames, removeGame, removeSource } from '../src/my-games/remove';
import { reviewJob } from '../src/my-games/review-job';
import { resumeReviews } from '../src/my-games/review-queue';
import { ReviewedGames, standingOf } from '../src/my-games/reviewed-games';
import { listCards } from '../src/rpc/cards';
import { gameSources, jobs, members, mistakeCards, ownGames, removedGames, reviewAllowances } from '../src/schema';
import { storeArrivals } from '../src/sites/fetch/store';

const realEngine = stockfish();
let place, database, db, queue, context, now, logged;

/** Finds every position level, at once. `meanwhile` is awaited before each search. */
const level = (meanwhile?) => ({
  async search({ fen }) {
    await meanwhile?.(fen);
    const position = positionFromFen(fen);
    const [from, dests] = [...position.allDests()].find(([, dests]) => dests.nonEmpty());
    return { engine: 'Level', lines: [{ score: { cp: 0 }, moves: [makeSan(position, { from, to: dests.first() })] }] };
  },
});

const played = (day, moves = ['e4', 'e5']) => ({
  side: 'black',
  game: {
    tags: { White: 'Secret' },
    result: '1-0',
    playedAt: day * DAY_MILLIS,
    startFen: INITIAL_FEN,
    moves,
    clocks: [],
  },
});
const days = (count, first = 1) => Array.from({ length: count }, (_, index) => played(first + index));
const add = (source, games) => db.transaction((tx) => addGames(context, tx, source, games));

async function playerWith(games, usage?) {
  const [id, playerId] = [randomUUID(), randomUUID()];
  const source = {
    id,
    playerId,
    site: 'lichess',
    username: 'a',
    usernameKey: 'a',
    state: 'idle',
    createdAt: new Date(),
  };
  await db.insert(gameSources).values(source);
  if (usage) await db.insert(reviewAllowances).values({ playerId, ...usage });
  await add(source, games);
  return source;
}

async function fileOf(name, games) {
  const file = { ...name, id: randomUUID(), site: 'file' };
  await db.insert(gameSources).values(file);
  await add(file, games);
  return file;
}

const jobWith = (engine = level()) =>
  reviewJob(
    context,
    () => engine,
    () => undefined,
  );

async function work(kind = jobWith(), turns = Infinity) {
  while (turns-- > 0 && (await queue.runNext([kind], new AbortController().signal)));
}

const rowsOf = ({ playerId }) =>
  db
    .select()
    .from(ownGames)
    .where(gamesOf(playerId))
    .orderBy(...NEWEST_FIRST);
const statesOf = async (source) => (await rowsOf(source)).map(({ state }) => state);
const standing = ({ playerId }) => standingOf(db, playerId);
const usedBy = (sources) => Promise.all(sources.map(async (source) => (await standing(source)).used));

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  ({ db } = database);
  await migrateService(database, 'analysis');
  queue = new JobQueue(db, jobs, { clock: () => now });
  const log = (...line) => logged.push(line);
  context = { db, clock: () => now, jobs: () => queue, logger: { debug: log, error: log } };
});

beforeEach(async () => {
  [now, logged] = [100 * DAY_MILLIS, []];
  for (const table of [jobs, gameSources, reviewAllowances]) await db.delete(table);
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

test('twenty players take turns, newest game first, and a newcomer goes ahead of them all', async () => {
  const players = [];
  while (players.length < 20) players.push(await playerWith(days(10)));
  await work(jobWith(), 20);
  expect(await usedBy(players)).toEqual(Array(20).fill(1));
  expect(await rowsOf(players[0])).toMatchObject({
    0: { playedAt: new Date(10 * DAY_MILLIS), state: 'reviewed' },
    1: { state: 'waiting' },
  });

  const newcomer = await playerWith(days(2));
  await work(jobWith(), 4);
  expect(await usedBy([newcomer, ...players])).toEqual([1, 2, 2, 2, ...Array(17).fill(1)]);
  expect(await jobWith().backlog()).toBe(202 - 24);
});

test('a game that is added as the job ends is reviewed too', async () => {
  const source = await playerWith(days(1));
  const kind = jobWith();
  const late = days(1, 2);
  // After the job has found nothing more, and before the queue has let go of it.
  await work({ ...kind, run: (job) => kind.run(job).then(() => add(source, late.splice(0))) });
  expect(await statesOf(source)).toEqual(['reviewed', 'reviewed']);
});

test('the allowance stops reviews exactly, until the next day or a membership', async () => {
  const source = await playerWith(days(15), { used: 98, day: 100, usedThatDay: 98 });
  const kind = jobWith();
  async function resume() {
    await resumeReviews(context);
    await Promise.all([work(kind), work(kind)]);
    return standing(source);
  }
  expect(await resume()).toMatchObject({ used: 100, waiting: 13 });
  expect([await db.$count(jobs), await kind.unfinished()]).toEqual([0, []]);
  await add(source, days(1, 16));
  expect(await resume()).toMatchObject({ used: 100, waiting: 14 });

  now += DAY_MILLIS;
  expect(await resume()).toMatchObject({ used: 110, waiting: 4 });
  await db.insert(members).values({ playerId: source.playerId });
  expect(await resume()).toMatchObject({ used: 114, waiting: 0 });
});

test('an engine that is down postpones the job and says so, and loses no card of a stored review', async () => {
  const source = await playerWith([played(1, ['e4', 'e5', 'Nf3', 'Qh4', 'Nxh4'])]);
  const diesAfterReview = {
    async search(search) {
      if ((await statesOf(source))[0] !== 'waiting') throw new EngineFailure('It died');
      return realEngine.search(search);
    },
  };
  await work(jobWith(diesAfterReview));
  expect(await standing(source)).toMatchObject({ used: 1, upTo: 0, waiting: 1, isEngineDown: true });
  expect(await jobWith().unfinished()).toMatchObject([{ key: source.playerId }]);

  now += 10_000;
  await work(jobWith(realEngine));
  expect(await standing(source)).toMatchObject({ used: 1, upTo: 1, waiting: 0, isEngineDown: false });
  expect(await db.select().from(mistakeCards)).toMatchObject([{ ply: 4, motif: 'hanging' }]);
});

test.each([
  ['kills the engine', new EngineFailure('Secret')],
  ['meets a bug', new TypeError('Secret')],
])('a game that always %s fails alone, at no cost, and is not quoted in the log', async (_, error) => {
  const source = await playerWith([played(2, ['d4', 'd5']), played(1)]);
  await work(jobWith(level((fen) => (fen.includes('3P4') ? Promise.reject(error) : undefined))));
  expect(await statesOf(source)).toEqual(['failed', 'reviewed']);
  expect(await standing(source)).toMatchObject({ used: 1, waiting: 0, isEngineDown: false });
  expect(JSON.stringify(logged)).toMatch(/^(?!.*Secret).*A review failed/);
});

test('a game that keeps bringing the server down fails alone', async () => {
  const source = await playerWith(days(2));
  await db.update(jobs).set({ attempts: 5 });
  await work();
  expect(await statesOf(source)).toEqual(['failed', 'reviewed']);
});

test('a game that is removed during its review is paid for, and comes back from a file but not from a fetch', async () => {
  const source = await playerWith(days(1));
  const [game] = await rowsOf(source);
  await work(jobWith(level(() => removeGame(db, game))));
  expect([await usedBy([source]), await statesOf(source)]).toEqual([[1], []]);
  expect(await add(source, days(2))).toMatchObject({ added: 1, known: 1 });
  expect(await add({ ...source, site: 'file' }, days(2))).toMatchObject({ added: 1, known: 1 });
});

test('a fetch takes its games over from a file, with the right side, so they outlast the file', async () => {
  const name = await playerWith([]);
  const file = await fileOf(name, [played(1), { ...played(2), side: 'white' }, played(3)]);
  expect(await add(name, days(2))).toMatchObject({ added: 1, known: 1 });
  expect(await add(file, [played(1), { ...played(2), side: 'white' }])).toMatchObject({ added: 0, known: 2 });
  await removeSource(context, file);
  expect(await rowsOf(name)).toMatchObject(Array(2).fill({ sourceId: name.id, side: 'black' }));
});

test('a game that is uploaded again as the other side replaces the first copy, in the report too', async () => {
  const file = await fileOf(await playerWith([]), days(1));
  const reviewed = new ReviewedGames(db);
  const counted = async () => (await reviewed.of(file.playerId, await standing(file))).games.length;
  await work();
  expect(await counted()).toBe(1);
  expect(await add(file, [{ ...played(1), side: 'white' }])).toMatchObject({ added: 1, known: 0 });
  expect([await rowsOf(file), await counted()]).toMatchObject([[{ side: 'white', state: 'waiting' }], 0]);
});

test('games of one date keep the order of their fetch, from step to step', async () => {
  const source = await playerWith([]);
  const moves = ['a3', 'b3', 'c3', 'd3'];
  for (const step of [moves.slice(0, 2), moves.slice(2)]) {
    const arrivals = step.map((id) => ({ id, content: played(1, [id, 'e5']) }));
    source.cursor = await db.transaction((tx) => storeArrivals(tx, context, { ...source, variants: 0 }, arrivals));
    now += 1_000;
  }
  expect((await rowsOf(source)).map(({ game }) => game.moves[0])).toEqual(moves);
});

test('only the cards of the newest games are listed', async () => {
  const source = await playerWith(days(3));
  const cards = (await rowsOf(source)).map(({ id, playerId }) => ({ id, playerId, gameId: id, ply: 2, card: {} }));
  await db.insert(mistakeCards).values(cards.toReversed());
  const { cards: most } = REVIEW_LIMITS;
  REVIEW_LIMITS.cards = 2;
  const { entries } = await listCards(db, source.playerId).finally(() => (REVIEW_LIMITS.cards = most));
  expect(entries.map(({ id }) => id)).toEqual([cards[0].id, cards[1].id]);
});

test('an erasure during a review leaves nothing', async () => {
  const source = await playerWith(days(3));
  await removeGame(db, (await rowsOf(source))[2]);
  await work(jobWith(level(() => eraseGames(context, source.playerId))));
  await expect(add(source, days(1))).rejects.toMatchObject({ reason: 'SOURCE_NOT_FOUND' });
  for (const table of [gameSources, ownGames, removedGames, reviewAllowances, jobs]) {
    expect(await db.$count(table)).toBe(0);
  }
});

test('an account keeps only so many games, and the newest of a fetch get the room', async () => {
  const { games } = REVIEW_LIMITS;
  REVIEW_LIMITS.games = 3;
  try {
    const source = await playerWith(days(2));
    expect(await add(source, days(4).reverse())).toEqual({ added: 1, known: 2, beyondLimit: 1 });
    expect((await rowsOf(source))[0].playedAt).toEqual(new Date(4 * DAY_MILLIS));
  } finally {
    REVIEW_LIMITS.games = games;
  }
});

test('a kept report follows reviews and removals, and the download has each game once', async () => {
  const source = await playerWith(days(12));
  const reviewed = new ReviewedGames(db);
  const counted = async () => (await reviewed.of(source.playerId, await standing(source))).games.map(({ id }) => id);
  const ids = (await rowsOf(source)).map(({ id }) => id);
  await work(jobWith(), 2);
  expect(await counted()).toEqual(ids.slice(0, 2));
  await removeGame(db, { id: ids[0], playerId: source.playerId });
  await work(jobWith(), 2);
  expect(await counted()).toEqual(ids.slice(1, 4));

  let pgn = '';
  for (let token = 'my-games'; token;) {
    const { file, text, nextPageToken } = await gamesPiece(db, source.playerId, token);
    [pgn, token] = [pgn + (file.endsWith('.pgn') ? text : ''), nextPageToken];
  }
  expect(pgn.match(/\[White "Secret"\]/g)).toHaveLength(11);
});
