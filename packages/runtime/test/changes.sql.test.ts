import { eq, sql } from 'drizzle-orm';
import { integer, pgTable } from 'drizzle-orm/pg-core';
import { Background } from '../src/background';
import { changesOf } from '../src/database/changes';
import { openDatabase } from '../src/database/open';
import { createLogger } from '../src/logger';
import { earliest, repeatWhenDue } from '../src/repeat-when-due';
import { emptyDatabase, POSTGRES, runSql } from './databases';

const [tasks, others] = ['tasks', 'others'].map((name) => pgTable(name, { due: integer('due') }));
let place, database, db, changes;

const until = (isMet) => changes.until(isMet, AbortSignal.timeout(20_000));

/** Notifications come in the order of their commits, so all the earlier ones are in once this one is. */
async function allHeard() {
  const hasChanged = await changes.watch([others]);
  await db.insert(others).values({ due: 0 });
  await until(hasChanged);
}

/** Until a listener has heard its first probe, every table counts as changed. */
async function listening() {
  for (let hasChanged = () => true; hasChanged();) {
    hasChanged = await changes.watch([tasks]);
    await changes.until(hasChanged, AbortSignal.timeout(300));
  }
}

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  ({ db } = database);
  changes = changesOf(db);
  for (const table of [tasks, others]) await db.execute(sql`create table ${table} (due integer)`);
  await listening();
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

test.each([
  ['an insert', true, () => db.insert(tasks).values({ due: 1 })],
  ['an update', true, () => db.update(tasks).set({ due: 2 })],
  ['an update of no row', false, () => db.update(tasks).set({ due: 2 }).where(eq(tasks.due, 9))],
  [
    'what is rolled back',
    false,
    () => db.transaction((tx) => tx.delete(tasks).then(() => tx.rollback())).catch(() => null),
  ],
  ['a committed delete', true, () => db.transaction((tx) => tx.delete(tasks))],
  ['a truncation', true, () => db.execute(sql`truncate ${tasks}`)],
])('%s counts as a change: %s', async (_name, counts, write) => {
  const hasChanged = await changes.watch([tasks]);
  await write();
  await allHeard();
  expect(hasChanged()).toBe(counts);
});

test('a loop sleeps until its table changes, or until the time that it named', async () => {
  const background = new Background(createLogger('silent'));
  const steps = [];
  let now = 0;
  repeatWhenDue({ db, background, clock: () => now }, 'test', { tables: [tasks], pauseMillis: 0 }, async () => {
    const due = await earliest(db, tasks.due);
    steps.push([now, due]);
    return due > now ? due : undefined;
  });
  background.start();
  try {
    await until(() => steps.length > 0);
    await db.insert(tasks).values({ due: 50 });
    await until(() => steps.length > 1);
    now = 49;
    await allHeard();
    now = 50;
    await until(() => steps.length > 2);
    expect(steps).toEqual([
      [0, undefined],
      [0, 50],
      [50, 50],
    ]);
  } finally {
    await background.stop();
  }
});

(POSTGRES ? test : test.skip)('another process’s changes are heard, also after the connection is lost', async () => {
  const elsewhere = (statement) => runSql(place.settings.DATABASE_URL, statement);
  const missed = await changes.watch([tasks]);
  const ended = await elsewhere(
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query like 'listen %'`,
  );
  expect(ended).toHaveLength(1);
  await until(missed);
  expect(missed()).toBe(true);

  await listening();
  const hasChanged = await changes.watch([tasks]);
  await elsewhere('insert into tasks values (1)');
  await until(hasChanged);
  expect(hasChanged()).toBe(true);
});
