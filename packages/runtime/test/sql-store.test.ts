import { pgSchema } from 'drizzle-orm/pg-core';
import { randomUUID } from 'node:crypto';
import { migrateService, openDatabase } from '../src/database/open';
import { AbridgedLog } from '../src/events/abridged-log';
import { SqlEventStore } from '../src/events/sql-store';
import { eventsTable } from '../src/events/tables';
import { emptyDatabase, POSTGRES } from './databases';
import { eventStoreContract } from './event-store-contract';

describe(`the event store on ${POSTGRES ? 'PostgreSQL' : 'PGlite'}`, () => {
  let place, database, store, replica, other;

  beforeAll(async () => {
    place = await emptyDatabase();
    database = await openDatabase(place.settings);
    for (const service of ['drill', 'billing']) await migrateService(database, service);
    const open = (service) => new SqlEventStore(database, eventsTable(pgSchema(service)));
    store = open('drill');
    // Only one process can hold PGlite.
    replica = POSTGRES ? open('drill') : store;
    other = open('billing');
  });

  afterAll(async () => {
    await database.close();
    await place.remove();
  });

  eventStoreContract(() => ({ store, replica, other }));

  test('an abridgement leaves out what is unwanted, and misses nothing that comes after it has read ahead', async () => {
    const events = (...types) =>
      types.map((type) => ({ id: randomUUID(), type, data: { a: { b: 1, c: 2 }, d: 3 }, metadata: {} }));
    const without = { types: ['Dull'], fields: [['a', 'b'], ['d']] };
    const log = new AbridgedLog(other, { without }, 2);
    const start = (await other.readAll('', 100_000)).position;
    await other.append(randomUUID(), 0, events('First', 'Dull', 'Second', 'Third'));
    const first = await log.pageFrom(start);
    await other.append(randomUUID(), 0, events('Fourth'));
    const read = [...first.events, ...(await log.pageFrom(first.position)).events];
    expect(read.map(({ type, data }) => [type, data])).toEqual(
      ['First', 'Second', 'Third', 'Fourth'].map((type) => [type, { a: { c: 2 } }]),
    );
  });

  test('a faulty append fails alone, not the others in its commit', async () => {
    const append = (id) => store.append(randomUUID(), 0, [{ id, type: 'Happened', data: {}, metadata: {} }]);
    const results = await Promise.allSettled([append(randomUUID()), append('not an id'), append(randomUUID())]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  });
});
