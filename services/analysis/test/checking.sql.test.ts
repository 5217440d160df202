import { DrawPositionsRequest } from '@chessdrills/contracts/analysis';
import { gameKey } from '@chessdrills/drills';
import { EngineFailure } from '@chessdrills/engine';
import { JobQueue, migrateService, openDatabase } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { masterGames } from '../../../packages/chess/test/master-games';
import { stockfish } from '../../../packages/engine/test/stockfish';
import { emptyDatabase, temporaryFolder } from '../../../packages/runtime/test/databases';
import { checkJob } from '../src/checking/job';
import { storeShippedPositions } from '../src/checking/shipped';
import { MOST_GAMES_AHEAD } from '../src/domain/checks';
import { importBundledLibrary } from '../src/records/bundled-library';
import { mainLineAfter } from '../src/records/games';
import { revisionOf } from '../src/records/in-play';
import { findLibrary } from '../src/records/libraries';
import { removePosition } from '../src/records/library-positions';
import { savePosition } from '../src/records/my-positions';
import { analysisRpc } from '../src/rpc/analysis';
import { jobs, libraries, positions, retiredPositions } from '../src/schema';

const [GAMES, KIND] = [50, 'started'];
const engine = stockfish();
let place, database, db, queue, folder;

/** Far quicker than a drill's: it has the engine look at each game's start, and keeps that. */
const checkerAt = (version, meanwhile?) => ({
  name: 'start',
  version,
  kinds: [KIND],
  async check({ startFen: fen }, engine) {
    await engine.search({ fen, nodes: 1 });
    await meanwhile?.(fen);
    return [{ kind: KIND, ply: 0, fen, payload: { version } }];
  },
});

function draw(checker, { id = '', ownerId = '' } = {}) {
  const request = DrawPositionsRequest.fromPartial({ shares: { [KIND]: 1 }, count: 16, libraryId: id });
  const caller = { id: ownerId, roles: ['player'] };
  return analysisRpc({ db, jobs: () => queue }, [checker]).drawPositions(request, { caller });
}

const jobOf = (checker, using = engine) =>
  checkJob({ db, clock: () => 0, logger: { debug() {} } }, () => using, [checker]);

async function work(kind, turns = Infinity) {
  while (turns-- > 0 && (await queue.runNext([kind], new AbortController().signal)));
}

/** Also checks what a draw relies on: the ordinals run from 0 to below the count. */
async function rowsOf({ id }) {
  const isOwn = and(eq(positions.libraryId, id), eq(positions.kind, KIND));
  const rows = await db.select().from(positions).where(isOwn).orderBy(positions.ordinal);
  const length = (await findLibrary(db, id)).positions[KIND] ?? 0;
  expect(rows.map(({ ordinal }) => ordinal)).toEqual(Array.from({ length }, (_, index) => index));
  return rows;
}

const pawnOn = (file) => `4k3/8/8/8/8/8/${`${file}P${7 - file}`.replace('0', '')}/4K3 w - - 0 1`;

async function saved(fens, ownerId = crypto.randomUUID()) {
  let id;
  for (const fen of fens) id = (await savePosition(db, ownerId, { fen, name: '' }, 0)).libraryId;
  return { id, ownerId };
}

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  ({ db } = database);
  await migrateService(database, 'analysis');
  queue = new JobQueue(db, jobs, { clock: () => 0 });
  folder = temporaryFolder();
  writeFileSync(join(folder.path, 'games.pgn'), masterGames(GAMES));
  await importBundledLibrary(db, 0, join(folder.path, 'games.pgn'));
});

afterAll(async () => {
  await database.close();
  await place.remove();
  folder.remove();
});

const BUNDLED = { id: 'bundled' };

test('a library costs nothing until it is drawn from, and however often it is, only so many games', async () => {
  const checker = checkerAt(1);
  expect([await jobOf(checker).unfinished(), await db.$count(jobs)]).toEqual([[], 0]);
  for (let asks = 0; asks < 10; asks++) {
    expect(await draw(checker)).toMatchObject({ positions: [], checking: { games: GAMES, checkedGames: 0 } });
  }
  // As after a restore, which leaves the jobs out.
  expect(await jobOf(checker).unfinished()).toEqual([{ key: 'bundled', ownerId: null }]);
  const revision = await revisionOf(db);
  await work(jobOf(checker));
  expect([(await rowsOf(BUNDLED)).length, await db.$count(jobs)]).toEqual([MOST_GAMES_AHEAD, 0]);

  const drawn = await draw(checker, BUNDLED);
  expect(drawn).toMatchObject({ positions: { length: 16 }, checking: { checkedGames: MOST_GAMES_AHEAD }, revision });
  await work(jobOf(checker));
  expect(await rowsOf(BUNDLED)).toHaveLength(MOST_GAMES_AHEAD + 2);
});

test('a raised version draws none of the old positions, and an earlier one then leaves the library alone', async () => {
  const revision = await revisionOf(db);
  expect(await draw(checkerAt(2))).toMatchObject({ positions: [], checking: { checkedGames: 0 } });
  expect(await revisionOf(db)).not.toBe(revision);
  await work(jobOf(checkerAt(2)), 3);
  expect(await rowsOf(BUNDLED)).toMatchObject([1, 2].map((game) => ({ game, payload: { version: 2 } })));

  expect(await draw(checkerAt(1))).toMatchObject({ positions: [], checking: undefined });
  await work(jobOf(checkerAt(1)));
  expect(await rowsOf(BUNDLED)).toHaveLength(2);
});

test('libraries take turns, a game each', async () => {
  const order = [];
  const checker = checkerAt(2, (fen) => order.push(fen === pawnOn(0) || fen === pawnOn(1) ? 'own' : 'site'));
  await draw(checker);
  await draw(checker, await saved([pawnOn(0), pawnOn(1)]));
  await work(jobOf(checker));
  expect(order.slice(0, 6)).toEqual(['site', 'own', 'site', 'own', 'site', 'site']);
});

test('a position that the engine cannot take is passed over, and the library can shrink and grow meanwhile', async () => {
  const impossible = 'QQQQQQQQ/QQ6/8/8/8/8/6pp/K5nk w - - 0 1';
  const library = await saved([impossible, pawnOn(2), pawnOn(3), pawnOn(4), pawnOn(5)]);
  const remove = (...numbers) => Promise.all(numbers.map((number) => removePosition(db, library.id, number)));
  const checker = checkerAt(1, (fen) => fen === pawnOn(3) && remove(3, 5));
  await draw(checker, library);
  await work(jobOf(checker));
  expect(await rowsOf(library)).toMatchObject([{ game: 2 }, { game: 4 }]);
  expect((await draw(checker, library)).checking).toBeUndefined();

  await remove(2);
  await saved([pawnOn(6)], library.ownerId);
  expect((await draw(checker, library)).checking).toEqual({ games: 3, checkedGames: 2 });
  await work(jobOf(checker));
  expect(await rowsOf(library)).toMatchObject([{ game: 4 }, { game: 6 }]);
});

test('an engine that is down postpones the job, and no game is passed over', async () => {
  const [library, checker] = [await saved([pawnOn(7)]), checkerAt(1)];
  await draw(checker, library);
  await work(jobOf(checker, { search: () => Promise.reject(new EngineFailure('It is down')) }));
  expect(await db.select().from(jobs)).toMatchObject([{ key: library.id, notBefore: 10_000 }]);
  await db.update(jobs).set({ notBefore: 0 });
  await work(jobOf(checker));
  expect(await rowsOf(library)).toHaveLength(1);
});

test('the bundled library follows the shipped file, by its games’ moves, and what is retired stays so', async () => {
  const checker = checkerAt(3);
  async function ship(...numbers) {
    const lines = [{ game: 'of another library', version: 3, found: [{ kind: KIND, ply: 0, fen: pawnOn(0) }] }];
    for (const number of numbers) {
      const found = [{ kind: KIND, ply: 20, fen: pawnOn(number), payload: {} }];
      lines.push({ game: gameKey(await mainLineAfter(db, 'bundled', number - 1)), version: 3, found });
    }
    writeFileSync(join(folder.path, 'start.jsonl'), lines.map((line) => JSON.stringify(line)).join('\n'));
    await Promise.all([1, 2].map(() => storeShippedPositions(db, [checker], folder.path)));
    return { games: (await rowsOf(BUNDLED)).map(({ game }) => game), revision: await revisionOf(db) };
  }
  await db.insert(retiredPositions).values({ id: crypto.randomUUID(), fen: pawnOn(5), retiredAt: new Date() });
  const first = await ship(5, 2);
  expect([first.games, await ship(5, 2)]).toEqual([[2, 5], first]);
  const second = await ship(5, 6, 7);
  expect([second.games, second.revision === first.revision]).toEqual([[5, 6, 7], false]);

  const drawn = await draw(checker);
  expect(drawn.positions.map(({ fen }) => fen)).not.toContain(pawnOn(5));
  expect([drawn.checking, await db.$count(jobs)]).toEqual([undefined, 0]);

  // As after a restore of a backup from before the engine.
  await db.update(libraries).set({ checks: {} });
  await db.update(positions).set({ payload: null });
  expect((await ship(5, 6, 7)).games).toEqual(second.games);
  expect((await rowsOf(BUNDLED)).map(({ payload }) => payload)).toEqual([{}, {}, {}]);
});
