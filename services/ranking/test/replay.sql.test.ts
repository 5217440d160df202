import { WhatIf } from '@chessdrills/contracts/ranking';
import { JobQueue, migrateService, openDatabase } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { emptyDatabase } from '../../../packages/runtime/test/databases';
import { rebuiltLists } from '../../../test/support/analyst';
import { isList, TABLES } from '../src/domain/tables';
import { CheckpointStore } from '../src/replay/checkpoint-store';
import { Checkpoints } from '../src/replay/checkpoints';
import { replayCourse } from '../src/replay/course';
import { replayLists } from '../src/replay/lists';
import { REPLAY_JOB, Runs } from '../src/replay/runs';
import { foldOf } from '../src/replay/task';
import { pointsMessage, scoreMessage } from '../src/rpc/messages';
import { checkpointRecords, jobs, replayCheckpoints, replays } from '../src/schema';
import { VIEWS } from '../src/views/all';
import { RankedList } from '../src/views/lists';
import { exported } from './exported';
import { History } from './histories';
import { RandomClub, rules, step } from './random-club';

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

const newCheckpoints = (events) =>
  new Checkpoints(new CheckpointStore(database.db), { least: events, aPlayer: 1, most: events });

describe('over random histories', () => {
  async function liveTables(db, history, month) {
    const [tables, terms] = [{}, history.termsAt(history.now, month)];
    for (const table of TABLES) {
      const rows = await new RankedList(db, table, terms, history.now, month).page(0, 10);
      const scoreOf = (row) =>
        isList(table) ? { score: scoreMessage(row, terms[table]) } : { points: pointsMessage(row) };
      tables[table] = rows.map((row, at) => [row.playerId, { rank: at + 1, ...scoreOf(row) }]);
    }
    return tables;
  }

  /** Plays the steps into the live views. After each, it checks and keeps what they show, all-time and of one month. */
  async function play(db, club, steps, onTable) {
    for (const table of VIEWS.flatMap(({ tables }) => tables)) await db.delete(table);
    const [shown, applied] = [[], { account: 0, billing: 0, drill: 0 }];
    for (const [index, step] of steps.entries()) {
      club.take(step);
      for (const view of VIEWS) {
        const events = club.logs[view.log].slice(applied[view.log]);
        applied[view.log] += events.length;
        if (events.length > 0) await view.apply(db, events);
      }
      for (const month of [undefined, club.months[index % club.months.length]]) {
        const tables = await liveTables(db, club, month);
        for (const table of TABLES) {
          const entries = tables[table].map(([username, { rank, score, points }]) => ({
            rank,
            username,
            ...score,
            ...points,
          }));
          expect(entries).toMatchObject(club.expected(table, month));
          onTable(table, month, entries.length);
        }
        shown.push({ moment: club.now, month, tables });
      }
    }
    return shown;
  }

  test('the live tables are as worked out apart, and a replay, a course and the export give what they showed then', async () => {
    const met = {};
    const count = (what, times) => (met[what] = (met[what] ?? 0) + times);
    const steps = fc.array(step, { minLength: 25, maxLength: 30 });
    const property = fc.asyncProperty(fc.uniqueArray(fc.uuid(), { minLength: 4, maxLength: 4 }), rules, steps, check);

    async function check(ids, first, steps) {
      const club = new RandomClub(ids, first);
      const onTable = (table, month, listed) => {
        const more = (supposed) => club.expected(table, month, supposed).length - listed;
        count(
          `${table}, ${!month ? 'all time' : month === club.months.at(-1) ? 'this month' : 'a past month'}`,
          listed,
        );
        count('withheld', more({ withholds: false }));
        count('flagged, but shown before the rule', -more({ withholds: true }));
        count('kept off by the reset rule', more({ beforeRule: true }));
        count('listed, as the resets came before the rule', -more({ beforeRule: false }));
      };
      const shown = await database.db.transaction((tx) => play(tx, club, steps, onTable));
      const allTime = shown.filter(({ month }) => !month);
      const rowsIn = (table) =>
        table.map(([username, { rank, score }]) => ({
          rank,
          username,
          efficiency: score.efficiency,
          answers: score.answers,
        }));
      expect(
        rebuiltLists(
          await exported(club),
          allTime.map(({ moment }) => moment),
        ),
      ).toEqual(allTime.map(({ tables }) => ({ normal: rowsIn(tables.normal), blitz: rowsIn(tables.blitz) })));

      // Only the order within a stream may matter, so one player's events are often moved to the end.
      const late = ids[steps.length % 2 === 0 ? 0 : -1];
      club.logs.drill.sort((a, b) => Number(a.stream === late) - Number(b.stream === late));
      await expectReplays(club, shown);
      await database.db.delete(replayCheckpoints);
      club.checkpoints = newCheckpoints(50);
      await club.checkpoints.keepUp(club.reader(), new Set());
      count('checkpoints', await database.db.$count(replayCheckpoints));
      await expectReplays(club, shown);
    }

    async function expectReplays(club, shown) {
      for (const { moment, month, tables } of shown) {
        const { rows } = await replayLists(await club.task(moment, month), WhatIf.create());
        const replayed = rows.map(([table, own]) => [table, own.map(({ playerId, real }) => [playerId, real])]);
        expect(Object.fromEntries(replayed)).toEqual(tables);
      }
      const playerId = club.players[0].username;
      const { result } = await replayCourse(await club.task(), { playerId });
      for (const [index, table] of TABLES.entries()) {
        for (const { time, place } of result.value.tables[index].points) {
          const then = shown.find(({ moment, month }) => moment === time - (time % 10) && !month);
          if (then) expect(place.rank && place).toEqual(new Map(then.tables[table]).get(playerId));
        }
      }
    }

    await fc.assert(property, { numRuns: 18, seed: 6 });
    expect(Object.keys(met)).toHaveLength(17);
    expect(Object.entries(met).filter(([, times]) => times <= 20)).toEqual([]);
  });
});

describe('checkpoints', () => {
  let history, ids;
  const listsAt = async (moment, { checkpoints } = history) =>
    (await replayLists({ ...(await history.task(moment)), checkpoints }, WhatIf.create())).rows[0][1];
  const keepUp = (checkpoints = history.checkpoints) => checkpoints.keepUp(history.reader(), new Set());

  beforeEach(async () => {
    await database.db.delete(replayCheckpoints);
    history = Object.assign(new History(), { checkpoints: newCheckpoints(50) });
    ids = [history.member(), history.member(), history.member()];
    for (let count = 0; count < 1_010; count++, history.now++) history.answer(ids[count % 3], { error: count % 2 });
  });

  test('leave a moment only its own stretch of the log to read, and the newest events', async () => {
    await keepUp();
    for (const moment of [1_225, 1_975]) {
      history.reads = 0;
      const rows = await listsAt(moment);
      // The account and billing logs, the tail, and two pages of 25.
      expect(history.reads).toBe(2 + 1 + 2);
      expect([rows.length, rows]).toEqual([3, await listsAt(moment, {})]);
    }
  });

  test('can be made by two replicas at once, be used when half made, and be deleted in part', async () => {
    const whole = await listsAt(history.now, {});
    const rest = history.logs.drill.splice(300);
    await Promise.all([keepUp(), keepUp(newCheckpoints(75))]);
    history.logs.drill.push(...rest);
    expect(await listsAt(history.now)).toEqual(whole);
    await keepUp();
    await database.db.delete(replayCheckpoints).where(eq(replayCheckpoints.number, 2));
    expect(await listsAt(history.now)).toEqual(whole);
  });

  test('hold more players than one query reads', async () => {
    const others = Array.from({ length: 1_100 }, () => crypto.randomUUID());
    for (const id of others) history.answer(id);
    await keepUp((history.checkpoints = newCheckpoints(1_050)));
    expect((await foldOf(await history.task())).players.size).toBe(1_103);
  });

  test('keep nothing of someone who is erased', async () => {
    await keepUp();
    history.add('drill', ids[0], 'playerErased');
    for (let count = 0; count < 50; count++) history.answer(ids[1]);
    await keepUp();
    const rowsOf = (id) => database.db.$count(checkpointRecords, eq(checkpointRecords.playerId, id));
    expect([await rowsOf(ids[0]), await rowsOf(ids[1])]).toEqual([0, 21]);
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
