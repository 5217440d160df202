import { sql } from 'drizzle-orm';
import { integer, pgSchema, pgTable, text } from 'drizzle-orm/pg-core';
import { randomUUID } from 'node:crypto';
import { Background } from '../src/background';
import { migrateService, openDatabase } from '../src/database/open';
import { createLogger } from '../src/logger';
import { Metrics } from '../src/metrics';
import { emptyViews } from '../src/views/maintenance';
import { RunningView } from '../src/views/running-view';
import { checkpointsTable, parkedTable, progressTable } from '../src/views/tables';
import { ViewPoll } from '../src/views/view-poll';
import { emptyDatabase } from './databases';

const schema = pgSchema('ranking');
const tables = { progress: progressTable(schema), parked: parkedTable(schema), checkpoints: checkpointsTable(schema) };
const totals = pgTable('totals', { playerId: text('player_id').primaryKey(), total: integer('total') });
const PAGE = 2;
const [ann, bob, cat] = [randomUUID(), randomUUID(), randomUUID()];
let place, database, log, applied, backgrounds;

function append(stream) {
  const previousVersion = log.findLast((event) => event.stream === stream)?.version ?? 0;
  log.push({ stream, previousVersion, version: previousVersion + 1 });
  return log.at(-1);
}

function read({ stream, afterVersion, cursor }) {
  const start = Number(cursor || 0);
  const rest = stream ? log.filter((one) => one.stream === stream && one.version > afterVersion) : log.slice(start);
  const events = rest.slice(0, PAGE);
  const version = events.at(-1)?.version ?? afterVersion;
  return { events, version, cursor: String(start + events.length), more: rest.length > PAGE };
}

/** One replica. Version 1 of its view counts 1 for an event, and version 2 counts 10, so a mixture would show. */
function replica(version, { beforeRead = undefined, ...rest } = {}) {
  const view = {
    name: 'totals',
    version,
    log: 'billing',
    tables: [totals],
    async apply(tx, events) {
      const total = 10 ** (version - 1);
      for (const { stream } of events) {
        applied++;
        const set = { total: sql`${totals.total} + ${total}` };
        await tx
          .insert(totals)
          .values({ playerId: stream, total })
          .onConflictDoUpdate({ target: totals.playerId, set });
      }
    },
    ...rest,
  };
  const logger = createLogger('silent');
  const background = new Background(logger);
  const readEvents = async (request) => (beforeRead?.(request), read(request));
  const context = {
    clients: { log: () => ({ readEvents }) },
    logger,
    metrics: new Metrics(),
    background,
    clock: Date.now,
  };
  const running = new RunningView('ranking', view, database.db, tables, new ViewPoll(database.db, tables), context);
  backgrounds.push(background);
  /** Starts it, and stops it once it has nothing left to do. */
  async function serve() {
    running.start(undefined);
    background.start();
    await running.settled();
    await background.stop();
  }
  return Object.assign(running, { serve });
}

async function shown() {
  const rows = await database.db.select().from(totals);
  return [ann, bob, cat].map((id) => rows.find(({ playerId }) => playerId === id)?.total);
}

const empty = () => emptyViews(database.db, { views: { ...tables, all: [{ tables: [totals] }] } });

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  await migrateService(database, 'ranking');
  await database.db.execute(sql`create table totals (player_id text primary key, total int)`);
});

beforeEach(async () => {
  [log, backgrounds] = [[], []];
  await empty();
  [ann, ann, bob, ann, cat, bob].forEach(append);
  await replica(1).serve();
  applied = 0;
});

afterEach(() => Promise.all(backgrounds.map((background) => background.stop())));

afterAll(async () => {
  await database.close();
  await place.remove();
});

test('a start with the same version rebuilds nothing', async () => {
  await replica(1).serve();
  expect([await shown(), applied]).toEqual([[3, 2, 1], 0]);
});

test('replicas that start with a new version rebuild each stream once between them, and never again', async () => {
  await Promise.all([replica(2).serve(), replica(2).serve()]);
  await replica(2).serve();
  expect([await shown(), applied]).toEqual([[30, 20, 10], log.length]);
});

test('a rebuild that is cut off leaves every stream whole, shows its progress, and carries on', async () => {
  const killed = replica(2, {
    beforeRead({ stream }) {
      if (stream === cat) throw new Error('Killed');
    },
  });
  await expect(killed.rebuild.run(new AbortController().signal)).rejects.toThrow('Killed');
  const next = replica(2);
  expect([await shown(), await next.rebuild.progress()]).toEqual([[30, 20, 1], { done: 2, total: 3 }]);
  await next.whenFilled();
  expect(await next.rebuild.request()).toBe(false);
  await next.serve();
  expect([await shown(), applied, await next.rebuild.progress()]).toEqual([[30, 20, 10], log.length, undefined]);
});

test('a reader or a new event has its stream rebuilt first, so versions never mix', async () => {
  const { projector } = replica(2);
  await projector.catchUp(cat);
  await projector.deliver([append(bob)]);
  expect(await shown()).toEqual([3, 30, 10]);
});

test('an old replica writes nothing, and refuses its readers', async () => {
  await replica(2).projector.catchUp(cat);
  const old = replica(1);
  const attempts = [
    () => old.projector.deliver([append(cat)]),
    () => old.projector.deliver([append(ann)]),
    () => old.projector.catchUp(bob),
    () => old.rebuild.request(),
    () => old.whenFilled(),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ status: 'UNAVAILABLE' });
  expect([await shown(), await old.projector.parkedCount()]).toEqual([[3, 2, 10], 0]);
  await replica(2).serve();
  expect(await shown()).toEqual([40, 20, 20]);
});

test('a new view holds its readers until it has filled, and shows how far it is', async () => {
  await empty();
  const fresh = replica(2);
  await fresh.projector.catchUp(bob);
  expect(await fresh.rebuild.progress()).toEqual({ done: 1, total: 0 });
  await expect(fresh.whenFilled()).rejects.toMatchObject({ status: 'UNAVAILABLE' });
  const [seen] = await Promise.all([fresh.whenFilled().then(shown), fresh.serve()]);
  expect(seen).toEqual([30, 20, 10]);
});

test('a view of one stream is rebuilt whole', async () => {
  log = log.filter(({ stream }) => stream === ann);
  await replica(2, { stream: ann }).serve();
  expect(await shown()).toEqual([30, undefined, undefined]);
});
