import { WhatIf } from '@chessdrills/contracts/ranking';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { DISTANCES, LISTS } from '@chessdrills/drills';
import { JobQueue, migrateService, openDatabase } from '@chessdrills/runtime';
import fc from 'fast-check';
import { emptyDatabase } from '../../../packages/runtime/test/databases';
import { replayCourse } from '../src/replay/course';
import { replayLists } from '../src/replay/lists';
import { REPLAY_JOB, Runs } from '../src/replay/runs';
import { pointsMessage, scoreMessage } from '../src/rpc/messages';
import { jobs, replays } from '../src/schema';
import { VIEWS } from '../src/views/all';
import { RankedList } from '../src/views/lists';
import { History } from './histories';

let place, database;

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  await migrateService(database, 'ranking');
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

describe('over random histories', () => {
  const lists = fc.constantFrom('both', 'both', 'normal', 'blitz');
  // Few values, so that ties are common.
  const answer = fc.record({ lists, millis: fc.constantFrom(1_000, 6_000), error: fc.constantFrom(0, 0, 1, 5) });
  const rules = fc.record({
    penaltyMillis: fc.constantFrom(1_000, 5_000, 30_000),
    minAnswers: fc.integer({ min: 1, max: 3 }),
    maxMeanError: fc.constantFrom(1, 3, 5),
  });

  /** Each kind of step: how often it comes, its random part, and what it writes. */
  const STEPS = {
    answers: [10, fc.array(answer, { minLength: 1, maxLength: 4 }), (h, id, all) => all.map((a) => h.answer(id, a))],
    guesses: [
      3,
      fc.record({ lists, distance: fc.constantFrom(...DISTANCES), points: fc.nat(2), times: fc.constantFrom(15, 30) }),
      (h, id, { lists, times, ...facts }) => Array.from({ length: times }, () => h.close(id, lists, 'result', facts)),
    ],
    reset: [2, lists, (h, id, on) => h.add('drill', id, 'recordReset', { lists: LIST_CHOICE.value(on) })],
    strike: [
      3,
      fc.tuple(fc.nat(9), fc.nat(9)),
      (h, id, [back, length], strikes) => {
        const last = Math.max(1, (h.logs.drill.findLast(({ stream }) => stream === id)?.version ?? 1) - back);
        const ranges = [{ first: Math.max(1, last - length), last }];
        strikes.push([id, h.add('drill', id, 'answersStruck', { ranges })]);
      },
    ],
    undo: [
      2,
      fc.nat(),
      (h, _id, which, strikes) => {
        for (const [id, strikeVersion] of strikes.splice(which % (strikes.length || 1), 1)) {
          h.add('drill', id, 'strikeUndone', { strikeVersion });
        }
      },
    ],
    membership: [
      3,
      fc.constantFrom(0, 20, 30, 500),
      (h, id, left) =>
        h.add('billing', id, 'membershipChanged', left ? { membership: { endTime: new Date(h.now + left) } } : {}),
    ],
    suspension: [1, fc.boolean(), (h, id, suspended) => h.add('account', id, 'suspensionChanged', { suspended })],
    listing: [1, fc.boolean(), (h, id, unlisted) => h.add('drill', id, 'listingChanged', { unlisted })],
    rules: [2, fc.tuple(fc.constantFrom(...LISTS), rules), (h, _id, change) => h.changeRules(...change)],
  };
  const step = fc.oneof(
    ...Object.entries(STEPS).map(([kind, [weight, detail]]) => ({
      weight,
      arbitrary: fc.record({ kind: fc.constant(kind), player: fc.nat(3), detail }),
    })),
  );

  async function liveTables(db, { now, rules }) {
    const tables = {};
    for (const list of LISTS) {
      const rows = await new RankedList(db, list, rules.at(-1), now).page(0, 10);
      tables[list] = rows.map((row, at) => [
        row.playerId,
        { rank: at + 1, score: scoreMessage(row, rules.at(-1)[list]) },
      ]);
    }
    for (const distance of DISTANCES) {
      const rows = await new RankedList(db, `result${distance}`, rules.at(-1), now).page(0, 10);
      tables[`result${distance}`] = rows.map((row, at) => [row.playerId, { rank: at + 1, points: pointsMessage(row) }]);
    }
    return tables;
  }

  /** Plays the steps into the live views, and returns what the live tables showed after each. */
  async function play(db, history, ids, steps) {
    for (const table of VIEWS.flatMap(({ tables }) => tables)) await db.delete(table);
    const [shown, strikes, applied] = [new Map(), [], { account: 0, billing: 0, drill: 0 }];
    for (const { kind, player, detail } of steps) {
      history.now += 10;
      STEPS[kind][2](history, ids[player], detail, strikes);
      for (const view of VIEWS) {
        const events = history.logs[view.log].slice(applied[view.log]);
        applied[view.log] += events.length;
        if (events.length > 0) await view.apply(db, events);
      }
      shown.set(history.now, await liveTables(db, history));
    }
    return shown;
  }

  test('a replay to any moment, and every point of a course, is what the live tables showed then', async () => {
    const listed = { normal: 0, blitz: 0, result5: 0, result10: 0 };
    const steps = fc.array(step, { minLength: 20, maxLength: 30 });
    const property = fc.asyncProperty(fc.uniqueArray(fc.uuid(), { minLength: 4, maxLength: 4 }), rules, steps, check);

    async function check(ids, first, steps) {
      const history = new History();
      for (const id of ids) history.member(id);
      for (const list of LISTS) history.changeRules(list, first);
      const shown = await database.db.transaction((tx) => play(tx, history, ids, steps));
      // Only the order within a stream may matter.
      history.logs.drill.sort((a, b) => a.stream.localeCompare(b.stream));

      for (const [moment, tables] of shown) {
        const { rows } = await replayLists(await history.task(moment), WhatIf.create());
        const replayed = rows.map(([table, own]) => [table, own.map(({ playerId, real }) => [playerId, real])]);
        expect(Object.fromEntries(replayed)).toEqual(tables);
        for (const [table, own] of rows) listed[table] += own.length;
      }
      const { result } = await replayCourse(await history.task(), { playerId: ids[0] });
      for (const [index, table] of Object.keys(listed).entries()) {
        for (const { time, place } of result.value.tables[index].points) {
          const tables = shown.get(time - (time % 10));
          if (tables) expect(place.rank && place).toEqual(new Map(tables[table]).get(ids[0]));
        }
      }
    }

    await fc.assert(property, { numRuns: 15, seed: 6 });
    expect(Math.min(...Object.values(listed))).toBeGreaterThan(20);
  });
});

describe('the runs', () => {
  const [ann, bob] = [crypto.randomUUID(), crypto.randomUUID()];
  const progress = { eventsRead: 5, eventsTotal: 9 };
  const outcome = { result: { $case: 'verification', value: { players: 1, differences: [], truncated: false } } };
  let now, queue, runs;
  const add = (owner = ann) => runs.add(owner, {}, []);
  const stateOf = ({ id }, owner = ann) =>
    runs.get(owner, id).then(
      ({ state }) => state,
      ({ reason }) => reason,
    );

  beforeEach(async () => {
    await database.db.delete(replays);
    await database.db.delete(jobs);
    now = 0;
    queue = new JobQueue(database.db, jobs, { clock: () => now });
    runs = new Runs({ db: database.db, clock: () => now, jobs: () => queue });
  });

  /** Begins the next run, and does the work as its job. */
  const runNext = (work) => {
    const run = async (job) => work(job, await runs.begin(job));
    const fail = (_job, error) => Promise.reject(error);
    return queue.runNext([{ name: REPLAY_JOB, run, fail }], new AbortController().signal);
  };

  test('are limited to five from one person and twenty in all, even when they race', async () => {
    const taken = async (owners) => (await Promise.allSettled(owners.map(add))).filter(({ value }) => value).length;
    expect(await taken(Array(8).fill(ann))).toBe(5);
    expect(await taken(Array.from({ length: 18 }, () => crypto.randomUUID()))).toBe(15);
    await expect(add(bob)).rejects.toMatchObject({ status: 'RESOURCE_EXHAUSTED', reason: 'TOO_MANY_REPLAYS' });
  });

  test('can be cancelled by their owner alone, and then take no result', async () => {
    const run = await add();
    const seen = [];
    await runNext(async (job) => {
      await runs.cancel(bob, run.id);
      await runs.report(job, progress);
      seen.push(await runs.get(ann, run.id));
      await runs.cancel(ann, run.id);
      await runs.finish(job, outcome, 9, [ann]).catch(() => seen.push('refused'));
    });
    expect(seen).toMatchObject([{ state: 'running', ...progress }, 'refused']);
    expect([await stateOf(run), await stateOf(run, bob)]).toEqual(['cancelled', 'REPLAY_NOT_FOUND']);
    expect([await runs.unfinished(), await queue.status()]).toEqual([[], []]);
  });

  test('go if they hold an erased person, and start again if they might', async () => {
    const [counted, apart, running] = [await add(), await add(), await add()];
    await runNext((job) => runs.finish(job, outcome, 9, [ann, bob]));
    await runNext((job) => runs.finish(job, outcome, 9, [ann]));
    await runNext(async (job) => {
      await runs.forget(bob);
      await runs.finish(job, outcome, 9, [ann, bob]);
    });
    const states = [await stateOf(counted), await stateOf(apart), await stateOf(running)];
    expect(states).toEqual(['REPLAY_NOT_FOUND', 'done', 'waiting']);
    expect(await runs.unfinished()).toEqual([{ key: running.id }]);
    await runNext((job) => runs.finish(job, outcome, 9, [ann]));
    expect(await stateOf(running)).toBe('done');
  });

  test('are kept for an hour, a person’s latest fifty', async () => {
    for (let count = 0; count < 52; count++) await runs.cancel(ann, (await add()).id);
    expect(await database.db.$count(replays)).toBe(50);
    now += 60 * 60_000;
    await runs.dropExpired();
    expect(await database.db.$count(replays)).toBe(0);
  });
});
