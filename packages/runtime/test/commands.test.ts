import { jest } from '@jest/globals';
import { pgSchema } from 'drizzle-orm/pg-core';
import { randomUUID } from 'node:crypto';
import { migrateService, openDatabase } from '../src/database/open';
import { Commands } from '../src/events/commands';
import { Snapshots } from '../src/events/snapshots';
import { SqlEventStore } from '../src/events/sql-store';
import { eventsTable, snapshotsTable } from '../src/events/tables';
import { createLogger } from '../src/logger';
import { emptyDatabase } from './databases';

/** A balance that may not go below zero. Only its gains are published. */
const decider = {
  initial: 0,
  decide: (balance, { amounts }) =>
    amounts.reduce((sum, amount) => sum + amount, balance) < 0
      ? { refused: 'TOO_LOW' }
      : amounts.map((data) => ({ type: 'Added', data })),
  evolve: (balance, { data }) => balance + data,
};
let place, database, store, stream;

function replica(format = 1) {
  const commands = new Commands({
    store,
    decider,
    publish: ({ data }) => (data > 0 ? new Uint8Array() : undefined),
    refusals: { TOO_LOW: ['FAILED_PRECONDITION', 'Too low.'] },
    snapshots: new Snapshots(database.db, snapshotsTable(pgSchema('drill')), format, createLogger('silent')),
  });
  return async (amounts, now = 0, changeId?) =>
    (await commands.execute(stream, () => ({ amounts, now }), changeId)).state;
}

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  await migrateService(database, 'drill');
});

beforeEach(() => {
  store = new SqlEventStore(database, eventsTable(pgSchema('drill')));
  stream = randomUUID();
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

test('a replica neither appends, refuses nor answers on a state that another has moved on', async () => {
  const [one, other] = [replica(), replica()];
  await one([1]);
  await other([10]);
  expect(await one([-5])).toBe(6);
  expect(await other([])).toBe(6);
  await one([-6]);
  await expect(other([-1])).rejects.toMatchObject({ status: 'FAILED_PRECONDITION', reason: 'TOO_LOW' });
});

test('times never decrease, and each event names the last published one', async () => {
  await replica()([5, -1], 2_000);
  await replica()([-1, 3, 3], 1_000);
  expect((await store.readStream(stream, 0, 10)).map(({ metadata }) => metadata)).toEqual(
    [0, 1, 1, 1, 4].map((previousPublished) => ({ time: 2_000, previousPublished })),
  );
});

test('a long stream loads from its snapshot, unless that is of another format', async () => {
  const first = replica();
  await first(Array(250).fill(1));
  await first([1]);
  const reads = jest.spyOn(store, 'readStream');
  expect(await replica()([])).toBe(251);
  expect(reads.mock.calls.map(([, after]) => after)).toEqual([250]);
  reads.mockClear();
  expect(await replica(2)([])).toBe(251);
  expect(reads.mock.calls.map(([, after]) => after)).toEqual([0, 100, 200]);
});

test('a change is made once, on any replica and from a snapshot', async () => {
  const [one, other, change] = [replica(), replica(), randomUUID()];
  await other([1]);
  expect(await one(Array(100).fill(1), 0, change)).toBe(101);
  for (const add of [one, other, replica()]) expect(await add(Array(100).fill(1), 0, change)).toBe(101);
  expect(await other([1], 0, randomUUID())).toBe(102);
});
