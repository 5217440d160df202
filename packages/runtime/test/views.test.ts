import { seededRandom } from '@chessdrills/drills';
import { sql } from 'drizzle-orm';
import { pgSchema, pgTable, text } from 'drizzle-orm/pg-core';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { query } from '../src/database/database';
import { migrateService, openDatabase } from '../src/database/open';
import { createLogger } from '../src/logger';
import { ViewCheckpoint } from '../src/views/checkpoint';
import { requestRetry } from '../src/views/maintenance';
import { Projector } from '../src/views/projector';
import { checkpointsTable, parkedTable, progressTable } from '../src/views/tables';
import { emptyDatabase } from './databases';

const schema = pgSchema('ranking');
const tables = { progress: progressTable(schema), parked: parkedTable(schema), checkpoints: checkpointsTable(schema) };
const log = new Map();
let place, database, failWith;

/** Writes down what it is given, so that a repeat, a loss or a wrong order would show. */
const view = {
  name: 'seen',
  version: 1,
  tables: [pgTable('seen', { playerId: text('stream') })],
  async apply(tx, events) {
    for (const event of events) {
      await tx.execute(sql`insert into seen (stream, version) values (${event.stream}, ${event.version})`);
      const error = failWith?.(event);
      if (error) throw error;
    }
  },
};

const newCheckpoint = () => new ViewCheckpoint(database.db, tables.checkpoints, view);

function newProjector(afterRead?) {
  const readEvents = async ({ stream, afterVersion }) => {
    const rest = log.get(stream).filter(({ version }) => version > afterVersion);
    const events = rest.slice(0, 2);
    await afterRead?.();
    return { events, version: events.at(-1)?.version ?? afterVersion, more: rest.length > 2 };
  };
  return new Projector(view, newCheckpoint(), database.db, tables, readEvents, createLogger('silent'), () => undefined);
}

/** Only even versions are published, as if private events lay between. */
function newStream(length) {
  const stream = randomUUID();
  log.set(
    stream,
    Array.from({ length }, (_, index) => ({ stream, version: 2 * index + 2, previousVersion: 2 * index })),
  );
  return log.get(stream);
}

const seen = async ([{ stream }]) =>
  (await query(database.db, sql`select version from seen where stream = ${stream} order by id`)).map(
    (row) => row.version,
  );

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  await migrateService(database, 'ranking');
  await database.db.execute(sql`create table seen (id serial, stream text, version int)`);
});

afterEach(() => (failWith = undefined));

afterAll(async () => {
  await database.close();
  await place.remove();
});

test('lost, repeated and shuffled deliveries to racing replicas apply each event once, in order', async () => {
  const property = fc.asyncProperty(fc.integer(), async (seed) => {
    const random = seededRandom(seed);
    const streams = [newStream(6), newStream(3), newStream(1)];
    // A stream's last event arrives at least once, as nothing later could reveal its loss.
    const copies = (event, events) => Array(Math.floor(3 * random()) + (event === events.at(-1) ? 1 : 0)).fill(event);
    const batches = [[], [], [], []];
    for (const event of streams.flatMap((events) => events.flatMap((one) => copies(one, events)))) {
      const batch = batches[Math.floor(4 * random())];
      batch.splice(Math.floor(random() * (batch.length + 1)), 0, event);
    }
    await Promise.all(batches.map((batch) => newProjector().deliver(batch)));
    for (const events of streams) expect(await seen(events)).toEqual(events.map(({ version }) => version));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a poison event parks its stream and no other, until a retry gets past it', async () => {
  const [poisoned, healthy] = [newStream(4), newStream(4)];
  const projector = newProjector();
  const parked = () => database.db.select().from(tables.parked);
  const retry = () => requestRetry(database.db, { views: tables }).then(() => projector.retryParked());
  failWith = (event) => event === poisoned[1] && new TypeError('Unexpected payload');

  await projector.deliver(poisoned.flatMap((event, index) => [event, healthy[index]]));
  expect([await seen(poisoned), await seen(healthy)]).toEqual([[2], [2, 4, 6, 8]]);
  const stillParked = [{ stream: poisoned[0].stream, cause: 'Event 4: Unexpected payload', retryRequestedAt: null }];
  expect(await parked()).toMatchObject(stillParked);
  await retry();
  expect(await parked()).toMatchObject(stillParked);

  failWith = undefined;
  await projector.deliver(poisoned);
  await projector.retryParked();
  expect(await seen(poisoned)).toEqual([2]);
  await retry();
  expect([await seen(poisoned), await parked()]).toEqual([[2, 4, 6, 8], []]);
});

test('a database outage parks nothing, and asks for the events again', async () => {
  const events = newStream(2);
  failWith = () => Object.assign(new Error('The database is shutting down'), { code: '57P01' });
  await expect(newProjector().deliver(events)).rejects.toThrow('shutting down');
  failWith = undefined;
  await newProjector().deliver(events);
  expect(await seen(events)).toEqual([2, 4]);
});

const makeAllStale = () => database.db.update(tables.checkpoints).set({ build: sql`build + 1` });

test('replacing a stream keeps an event that was applied after the stream was read', async () => {
  const events = newStream(2);
  const [{ stream }] = events;
  const late = events.pop();
  await newProjector().deliver(events);
  await makeAllStale();
  await newProjector(async () => {
    if (!events.includes(late)) await newProjector().deliver((events.push(late), [late]));
  }).replaceIfStale(stream);
  expect(await seen(events)).toEqual([2, 4]);
});

test('a stream that cannot be replaced keeps its old rows, and is parked until it can be', async () => {
  const events = newStream(3);
  const [{ stream }] = events;
  const projector = newProjector();
  await projector.deliver(events);
  const parked = await projector.parkedCount();
  await makeAllStale();
  failWith = ({ version }) => version === 6 && new Error('Broken');
  await projector.replaceIfStale(stream);
  expect([await seen(events), await projector.parkedCount()]).toEqual([[2, 4, 6], parked + 1]);
  failWith = undefined;
  await projector.replaceIfStale(stream);
  expect([await seen(events), await projector.parkedCount()]).toEqual([[2, 4, 6], parked]);
});
