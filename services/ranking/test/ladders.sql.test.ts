import { DEFAULT_RULES } from '@chessdrills/drills';
import { emptyViews, migrateService, openDatabase } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { emptyDatabase, POSTGRES } from '../../../packages/runtime/test/databases';
import { TABLES } from '../src/domain/tables';
import { listChanges, members, players, scores } from '../src/schema';
import { ranking } from '../src/service';
import { VIEWS } from '../src/views/all';
import { Ladders } from '../src/views/ladders';
import { forgetOldChanges } from '../src/views/list-changes';
import { RankedList } from '../src/views/lists';
import { RandomClub, rules, step } from './random-club';

// On PostgreSQL, other tests' transactions hold back what can be forgotten. Only there can two transactions overlap.
const [onEmbedded, onPostgres] = POSTGRES ? [test.skip, test] : [test, test.skip];

let place, database, db;

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  await migrateService(database, 'ranking');
  ({ db } = database);
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

/** Every list counts as long, and is read in one part. */
const newLadders = () =>
  new Ladders({ db, logger: console, background: new AbortController() }, { long: 0, parts: [''] });

async function inMemory(ladders, ranked) {
  for (; !(await ladders.of(ranked)); await setImmediate()) ladders.noteCount(ranked, 0);
  return ranked;
}

test('over random histories, ranks from memory are those that the database counts', async () => {
  const ids = fc.uniqueArray(fc.uuid(), { minLength: 4, maxLength: 4 });
  let ranks = 0;
  const property = fc.asyncProperty(ids, rules, fc.array(step, { minLength: 30, maxLength: 30 }), check);

  async function check(ids, first, steps) {
    await emptyViews(db, ranking);
    const [club, ladders] = [new RandomClub(ids, first), newLadders()];
    const applied = { account: 0, billing: 0, drill: 0 };
    for (const [index, step] of steps.entries()) {
      club.take(step);
      for (const view of VIEWS) {
        const events = club.logs[view.log].slice(applied[view.log]);
        applied[view.log] += events.length;
        if (events.length > 0) await view.apply(db, events);
      }
      const table = TABLES[index % TABLES.length];
      for (const month of [undefined, club.months.at(-1)]) {
        const open = (ladders?) => new RankedList(db, table, club.termsAt(club.now, month), club.now, month, ladders);
        const [counted, kept] = [open(), await inMemory(ladders, open(ladders))];
        const rows = await counted.page(0, 10);
        expect(await kept.total()).toBe(rows.length);
        for (const [above, row] of rows.entries()) {
          expect(await kept.rankOf(row.playerId, row)).toBe(above + 1);
          expect(await kept.placeOf(ids[0], row)).toEqual(await counted.placeOf(ids[0], row));
          ranks++;
        }
      }
    }
  }
  await fc.assert(property, { seed: 7, numRuns: 5 });
  expect(ranks).toBeGreaterThan(100);
});

describe('a list in memory', () => {
  let ladders;
  const at = (now) => new RankedList(db, 'normal', DEFAULT_RULES, now, undefined, ladders);
  const sizeAt = async (now) => (await ladders.of(at(now)))?.size;

  async function join(tx, until?) {
    const playerId = randomUUID();
    await tx.insert(members).values({ playerId, until });
    await tx.insert(players).values({ playerId, record: {}, unlisted: false });
    await tx.insert(scores).values({ playerId, list: 'normal', answers: 99, millis: 1e6, error: 0, reachedAt: 1 });
    return playerId;
  }

  beforeEach(async () => {
    await emptyViews(db, ranking);
    ladders = newLadders();
    await inMemory(ladders, at(0));
  });

  test('loses a member at the instant that the membership ends, with nothing written', async () => {
    await join(db, new Date(1_800_000_000_123));
    expect([await sizeAt(1_800_000_000_122), await sizeAt(1_800_000_000_123)]).toEqual([1, 0]);
  });

  test('follows the deletion of a stray score, and is dropped when the tables are emptied', async () => {
    await join(db);
    expect(await sizeAt(0)).toBe(1);
    await db.delete(scores);
    expect(await sizeAt(0)).toBe(0);
    await db.execute(sql`truncate ${scores}`);
    expect(await sizeAt(0)).toBeUndefined();
  });

  onEmbedded('is dropped if changes that it has not read are forgotten', async () => {
    for (let count = 0; count < 3; count++) await join(db);
    await forgetOldChanges(db, 2);
    expect(await sizeAt(0)).toBeUndefined();
    expect(await at(0).total()).toBe(3);
    expect((await ladders.of(await inMemory(ladders, at(0)))).size).toBe(3);
  });

  onEmbedded('is kept if it has read the changes that are forgotten', async () => {
    for (let count = 0; count < 3; count++) await join(db);
    expect(await sizeAt(0)).toBe(3);
    await forgetOldChanges(db, 2);
    expect([await db.$count(listChanges), await sizeAt(0)]).toEqual([3, 3]);
  });

  onPostgres('gets a change that commits after a later one', async () => {
    await db.transaction(async (tx) => {
      await join(tx);
      await join(db);
      expect(await sizeAt(0)).toBe(1);
    });
    expect(await sizeAt(0)).toBe(2);
  });
});
