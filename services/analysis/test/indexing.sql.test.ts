import { DrawPositionsRequest, DrawPositionsResponse } from '@chessdrills/contracts/analysis';
import { FINDERS } from '@chessdrills/drills';
import { DAY_MILLIS, JobQueue, migrateService, openDatabase, TooManyAttempts } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { masterGames } from '../../../packages/chess/test/master-games';
import { emptyDatabase, temporaryFolder } from '../../../packages/runtime/test/databases';
import { PositionSupply } from '../../drill/src/position-supply';
import { indexJob, indexJobsFor } from '../src/indexing/job';
import { importBundledLibrary } from '../src/records/bundled-library';
import { findLibrary } from '../src/records/libraries';
import { removePosition } from '../src/records/library-positions';
import { savePosition } from '../src/records/my-positions';
import { analysisRpc } from '../src/rpc/analysis';
import { jobs, libraries, positions } from '../src/schema';

const GAMES = 45;
const FINDER = FINDERS.find(({ name }) => name === 'result');
const [KIND, OTHER_KIND] = FINDER.kinds;
let place, database, db, queue;

/** A later finder, which finds one position in each game, and none of its other kinds. */
const laterFinder = (step) => ({
  ...FINDER,
  version: FINDER.version + step,
  find: ({ startFen, tags }) => [{ kind: KIND, ply: 0, fen: startFen, payload: { step, event: tags.get('Event') } }],
});

/** Queues what a replica with this finder would, and runs it. `afterStep` comes after each commit. */
async function index(finder, afterStep?) {
  const kind = indexJob({ db }, finder);
  const owed = await kind.unfinished();
  await queue.add(db, ...owed.map(({ key }) => ({ kind: kind.name, version: kind.version, key })));
  const run = (job) => {
    const commit = job.commit.bind(job);
    return kind.run(Object.assign(job, { commit: (step) => commit(step).then(afterStep) }));
  };
  const fail = (_job, error) => Promise.reject(error);
  while (await queue.runNext([{ ...kind, run, fail }], new AbortController().signal));
  return owed.length;
}

/** Also checks what a draw relies on: each kind's ordinals run from 0 to below its count. */
async function positionsOf(id) {
  const rows = await db
    .select()
    .from(positions)
    .where(eq(positions.libraryId, id))
    .orderBy(positions.kind, positions.ordinal);
  const counts = Object.entries((await findLibrary(db, id)).positions);
  const expected = counts.flatMap(([kind, count]) =>
    Array.from({ length: count }, (_, ordinal) => `${kind} ${ordinal}`),
  );
  expect(rows.map(({ kind, ordinal }) => `${kind} ${ordinal}`).sort()).toEqual(expected.sort());
  const isOwn = ({ kind }) => FINDER.kinds.includes(kind);
  return { own: rows.filter(isOwn), others: rows.filter((row) => !isOwn(row)) };
}

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  ({ db } = database);
  await migrateService(database, 'analysis');
  queue = new JobQueue(db, jobs, { clock: () => 0 });
  const folder = temporaryFolder();
  writeFileSync(join(folder.path, 'games.pgn'), masterGames(GAMES));
  await importBundledLibrary(db, 0, join(folder.path, 'games.pgn')).finally(folder.remove);
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

test('a library that today’s finders made needs no job', async () => {
  expect([await index(FINDER), indexJobsFor(await findLibrary(db, 'bundled'))]).toEqual([0, []]);
});

test('a raised version replaces its own kinds alone, with right counts after every step', async () => {
  const before = await positionsOf('bundled');
  expect(before.own.some(({ kind }) => kind === OTHER_KIND)).toBe(true);
  const sizes = [];
  await index(laterFinder(2), async () => sizes.push((await positionsOf('bundled')).own.length));
  expect(sizes.length).toBeGreaterThan(1);
  expect(Math.min(...sizes)).toBe(GAMES);
  const { own, others } = await positionsOf('bundled');
  expect(own).toMatchObject(Array.from({ length: GAMES }, (_, index) => ({ game: index + 1, payload: { step: 2 } })));
  expect(others).toEqual(before.others);
});

test('neither that version nor an earlier one runs again', async () => {
  expect([await index(laterFinder(2)), await index(laterFinder(1)), await index(FINDER)]).toEqual([0, 0, 0]);
});

test.each([
  ['an hour after an error', new Error('Unreadable'), DAY_MILLIS / 24],
  ['a day after its runs kept dying', new TooManyAttempts(), DAY_MILLIS],
])('a job is tried again %s', async (_when, error, millis) => {
  const kind = indexJob({ db, clock: () => 5, logger: { error() {} } }, laterFinder(3));
  await queue.add(db, { kind: kind.name, version: kind.version, key: 'bundled' });
  await queue.runNext([{ ...kind, run: () => Promise.reject(error) }], new AbortController().signal);
  expect(await db.delete(jobs).returning()).toMatchObject([{ key: 'bundled', notBefore: 5 + millis }]);
});

test('a payload reaches the drill with its position', async () => {
  async function drawPositions(request) {
    const response = await analysisRpc({ db }).drawPositions(DrawPositionsRequest.fromPartial(request), {});
    return DrawPositionsResponse.decode(
      DrawPositionsResponse.encode(DrawPositionsResponse.fromPartial(response)).finish(),
    );
  }
  const supply = new PositionSupply({ analysis: { drawPositions } });
  const take = (kind) => supply.take({ shares: { [kind]: 1 } }, 'a test', { recent: [], inPlay: {} });
  const { payload, source } = await take(KIND);
  expect(masterGames(1, source.game - 1)).toContain(`[Event "${payload.event}"]`);
  expect([payload.step, (await take('direct')).payload]).toEqual([2, undefined]);
});

test('positions that are saved or removed meanwhile are neither lost nor doubled', async () => {
  await db.update(libraries).set({ state: 'deleted' });
  const owner = crypto.randomUUID();
  const pawnOn = (file) => `${file}P${7 - file}`.replace('0', '');
  const fenOf = (number) => `4k3/8/8/3n4/8/${pawnOn(number >> 3)}/${pawnOn(number % 8)}/4K3 w - - 0 1`;
  const save = (number) => savePosition(db, owner, { fen: fenOf(number), name: `Number ${number}` }, 0);
  const { libraryId } = await save(1);
  for (let number = 2; number <= GAMES; number++) await save(number);
  const changes = [() => removePosition(db, libraryId, 3), () => save(GAMES + 1)];
  await index(laterFinder(1), () => changes.shift()?.());
  const numbers = Array.from({ length: GAMES + 1 }, (_, index) => index + 1).filter((number) => number !== 3);
  const expected = numbers.map((game) => ({ game, payload: { event: `Number ${game}` } }));
  expect((await positionsOf(libraryId)).own).toMatchObject(expected);

  // What a replica of the earlier version saves is indexed again by the later one.
  await save(GAMES + 2);
  expect(await index(laterFinder(1))).toBe(1);
  expect((await positionsOf(libraryId)).own.at(-1)).toMatchObject({ game: GAMES + 2, payload: { step: 1 } });
});
