import { sql } from 'drizzle-orm';
import { integer, pgSchema, pgTable } from 'drizzle-orm/pg-core';
import { once } from 'node:events';
import { Background } from '../src/background';
import { migrateService, openDatabase } from '../src/database/open';
import { TooManyAttempts } from '../src/jobs/job';
import { JobQueue } from '../src/jobs/queue';
import { jobsTable } from '../src/jobs/table';
import { createLogger } from '../src/logger';
import { within } from '../src/timeout';
import { emptyDatabase } from './databases';

const jobs = jobsTable(pgSchema('ranking'));
const steps = pgTable('steps', { number: integer('number') });
const NEVER = new AbortController().signal;
let place, database, db, now, failures;

const replica = (background?) => new JobQueue(db, jobs, { clock: () => now, background });
const add = (key, more = {}) => replica().add(db, { kind: 'test', key, ...more });
const kindOf = (run, more = {}) => ({ name: 'test', run, fail: async (_job, error) => failures.push(error), ...more });
/** Each call stands for another replica. */
const runNext = (run, more = {}, stopping = NEVER) => replica().runNext([kindOf(run, more)], stopping);
const stepsDone = async () => (await db.select().from(steps).orderBy(steps.number)).map(({ number }) => number);
const endLeases = () => db.update(jobs).set({ leaseEndsAt: sql`now() - interval '1 second'` });
const databaseDown = () => Promise.reject(Object.assign(new Error('Down'), { code: 'ECONNREFUSED' }));

/** Does the steps after the checkpoint, up to the last, of four. */
async function stepTo(job, last) {
  for (let number = (job.checkpoint ?? 0) + 1; number <= last; number++) {
    await job.commit(async (tx) => {
      await tx.insert(steps).values({ number });
      return { done: number, total: 4, checkpoint: number };
    });
  }
}

/** A run that ends without a word, as when its process is killed. */
async function die(work?) {
  await expect(runNext(async (job) => (await work?.(job), databaseDown()))).rejects.toThrow('Down');
  await endLeases();
}

async function keysInOrder() {
  const keys = [];
  while (await runNext(async ({ key }) => keys.push(key)));
  return keys;
}

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  ({ db } = database);
  await migrateService(database, 'ranking');
  await db.execute(sql`create table steps (number integer)`);
});

beforeEach(async () => {
  for (const table of [jobs, steps]) await db.delete(table);
  [now, failures] = [0, []];
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

test('a job is run once, however often it is added and however many replicas ask', async () => {
  await Promise.all([add('a'), add('a')]);
  const taken = await Promise.all([1, 2, 3].map(() => runNext((job) => stepTo(job, 4))));
  expect([taken.filter(Boolean), await stepsDone(), await db.$count(jobs)]).toEqual([[true], [1, 2, 3, 4], 0]);
});

test('a job whose lease runs out goes on from its checkpoint elsewhere, and its first run can write no more', async () => {
  await add('a');
  const seen = [];
  await runNext(async (silent) => {
    await stepTo(silent, 2);
    seen.push(await runNext((job) => stepTo(job, 4)), await replica().status());
    await endLeases();
    await runNext(async (job) => {
      await stepTo(silent, 3).catch(() => seen.push('refused'));
      await stepTo(job, 4);
    });
  });
  expect(seen).toEqual([false, [{ kind: 'test', unfinished: 1, progress: 0.5 }], 'refused']);
  expect([await stepsDone(), await db.$count(jobs), failures]).toEqual([[1, 2, 3, 4], 0, []]);
});

test('a kind can hold its jobs for longer', async () => {
  await add('a');
  let isLong;
  const read = async () =>
    ([{ isLong }] = await db.select({ isLong: sql`${jobs.leaseEndsAt} > now() + interval '100 seconds'` }).from(jobs));
  await runNext(read, { leaseSeconds: 120 });
  expect(isLong).toBe(true);
});

test('a replica does not take a job over from itself', async () => {
  await add('a');
  const [queue, taken] = [replica(), []];
  const kind = kindOf(async () => {
    await endLeases();
    taken.push(await queue.runNext([kind], NEVER));
  });
  await queue.runNext([kind], NEVER);
  expect(taken).toEqual([false]);
});

test('a replica that stops hands its job on at once', async () => {
  await add('a');
  const stopping = new AbortController();
  const stopHalfway = async (job) => (await stepTo(job, 2), stopping.abort(), stepTo(job, 4));
  await runNext(stopHalfway, {}, stopping.signal);
  expect(await stepsDone()).toEqual([1, 2]);
  await runNext((job) => stepTo(job, 4));
  expect([await stepsDone(), failures]).toEqual([[1, 2, 3, 4], []]);
});

test('a cancelled job never starts, or is told so and commits nothing more', async () => {
  for (const key of ['running', 'waiting']) await add(key);
  await runNext(async (job) => {
    await stepTo(job, 1);
    for (const key of ['running', 'waiting']) await replica().cancel(db, key);
    await once(job.signal, 'abort');
    await stepTo(job, 4);
  });
  expect([await stepsDone(), await keysInOrder(), failures]).toEqual([[1], [], []]);
});

test('a job fails after five interrupted runs, counted from when it last got further', async () => {
  await add('a');
  for (let run = 0; run < 4; run++) await die();
  await die((job) => stepTo(job, 1));
  // Doing again what was done before is no progress.
  for (let run = 0; run < 5; run++) await die((job) => job.commit(async () => ({ done: 1, total: 4 })));
  expect(failures).toEqual([]);
  await runNext((job) => stepTo(job, 4));
  expect([failures, await stepsDone(), await db.$count(jobs)]).toEqual([[expect.any(TooManyAttempts)], [1], 0]);
});

test('a job that throws ends, unless it is postponed', async () => {
  for (const key of ['ended', 'postponed']) await add(key);
  const run = () => Promise.reject(new Error('Faulty'));
  await runNext(run);
  await runNext(run, { fail: (job) => job.postpone(10) });
  expect([failures, await keysInOrder()]).toEqual([[new Error('Faulty')], []]);
  now = 10;
  expect(await keysInOrder()).toEqual(['postponed']);
});

test('players take turns', async () => {
  const owners = { a: crypto.randomUUID(), b: crypto.randomUUID() };
  for (const key of ['a1', 'a2', 'b1', 'b2']) await add(key, { ownerId: owners[key[0]] });
  expect(await keysInOrder()).toEqual(['a1', 'b1', 'a2', 'b2']);
});

test('a higher version starts a job again, and a lower one can neither run nor replace it', async () => {
  await add('a');
  await runNext(async (job) => {
    await stepTo(job, 1);
    await add('a', { version: 2 });
    await stepTo(job, 4);
  });
  await add('a');
  expect(await keysInOrder()).toEqual([]);
  await runNext((job) => stepTo(job, 2), { version: 2 });
  expect(await stepsDone()).toEqual([1, 1, 2]);
});

test('workers run what the records still need, and wake for a new job before the next poll', async () => {
  const background = new Background(createLogger('silent'));
  const queue = replica(background);
  let ran;
  const nextRun = () => new Promise((resolve) => (ran = resolve));
  queue.work(
    1,
    kindOf(async ({ key }) => ran(key), { unfinished: async () => [{ key: 'restored' }] }),
  );
  background.start();
  try {
    expect(await nextRun()).toBe('restored');
    // By now the polls are seconds apart again.
    await new Promise((resolve) => setTimeout(resolve, 1_400));
    const next = nextRun();
    await db.transaction((tx) => queue.add(tx, { kind: 'test', key: 'new' }));
    expect(await within(800, next)).toBe('new');
  } finally {
    await background.stop();
  }
});
