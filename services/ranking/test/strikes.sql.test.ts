import { DrillEvent } from '@chessdrills/contracts/drill';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { LISTS } from '@chessdrills/drills';
import { emptyViews, migrateService, openDatabase } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { emptyDatabase } from '../../../packages/runtime/test/databases';
import { scoreIn } from '../src/domain/scores';
import { scores } from '../src/schema';
import { ranking } from '../src/service';
import { recordOf, scoresView } from '../src/views/scores';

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

const lists = fc.constantFrom('both', 'normal', 'blitz');
const answer = fc.record({ lists, millis: fc.integer({ min: 1, max: 120_000 }), error: fc.nat(6) });
const step = fc.oneof(
  { weight: 10, arbitrary: fc.record({ answer }) },
  { weight: 1, arbitrary: fc.record({ reset: lists }) },
  { weight: 3, arbitrary: fc.record({ strike: fc.uniqueArray(fc.nat(99), { minLength: 1, maxLength: 4 }) }) },
  { weight: 2, arbitrary: fc.record({ undo: fc.nat() }) },
);

const standingIn = (history) =>
  history.filter(({ ranges, version }) => ranges && !history.some(({ undoes }) => undoes === version));

/** Turns steps into a stream that drill could have written: a strike names earlier versions, and is undone once. */
function historyOf(steps) {
  const history = [];
  for (const { strike, undo, ...other } of steps) {
    const version = history.length + 1;
    const standing = standingIn(history);
    if (strike && version > 1) {
      const ends = [...new Set(strike.map((end) => 1 + (end % history.length)))].sort((a, b) => a - b);
      const ranges = ends.flatMap((first, at) => (at % 2 ? [] : { first, last: ends[at + 1] ?? first }));
      history.push({ version, ranges });
    } else if (undo !== undefined && standing.length > 0) {
      history.push({ version, undoes: standing[undo % standing.length].version });
    } else if (other.answer || other.reset) {
      history.push({ version, ...other });
    }
  }
  return history;
}

function published(stream, { version, answer, reset, ranges, undoes }) {
  const facts = { outcome: 'OUTCOME_ANSWERED', drill: { $case: 'count', value: {} } };
  const closed = answer && { ...answer, ...facts, lists: LIST_CHOICE.value(answer.lists) };
  const [$case, value] = Object.entries({
    questionClosed: closed,
    recordReset: reset && { lists: LIST_CHOICE.value(reset) },
    answersStruck: ranges && { ranges },
    strikeUndone: undoes && { strikeVersion: undoes },
  }).find(([, given]) => given);
  const payload = DrillEvent.encode(DrillEvent.fromPartial({ event: { $case, value } })).finish();
  return { stream, version, time: new Date(version), requestId: '', payload };
}

/** A list's score by its definition, sharing no code with the product. */
function plainFold(history, list) {
  const isOn = (choice) => choice === 'both' || choice === list;
  const ranges = standingIn(history).flatMap((strike) => strike.ranges);
  const sinceReset = history.slice(history.findLastIndex(({ reset }) => isOn(reset)) + 1);
  const given = sinceReset.filter(({ answer }) => isOn(answer?.lists));
  const counted = given.filter(({ version }) => !ranges.some(({ first, last }) => first <= version && version <= last));
  const sum = (field) => counted.reduce((total, { answer }) => total + answer[field], 0);
  const reachedAt = counted.at(-1)?.version;
  return {
    struck: given.length - counted.length,
    score: reachedAt ? { answers: counted.length, millis: sum('millis'), error: sum('error'), reachedAt } : null,
  };
}

const deliver = (events) => database.db.transaction((tx) => scoresView.apply(tx, events));

async function kept(playerId) {
  const rows = await database.db.select().from(scores).where(eq(scores.playerId, playerId)).orderBy(scores.list);
  return { record: await recordOf(database.db, playerId), rows };
}

test('over any answers, resets, strikes and undos, the kept scores equal a plain fold, and a rebuild', async () => {
  const histories = fc.array(step, { maxLength: 40, size: 'max' }).map(historyOf);
  const property = fc.asyncProperty(histories, fc.integer({ min: 1, max: 6 }), async (history, batch) => {
    const playerId = randomUUID();
    const events = history.map((event) => published(playerId, event));
    for (let end = batch; end < events.length + batch; end += batch) {
      await deliver(events.slice(end - batch, end));
      const { record, rows } = await kept(playerId);
      for (const list of LISTS) {
        const expected = plainFold(history.slice(0, end), list);
        expect({ ...record[list], score: scoreIn(record, list) ?? null }).toMatchObject(expected);
        expect(rows.find((row) => row.list === list) ?? null).toEqual(
          expected.score && { playerId, list, points: 0, doublings: 0, ...expected.score },
        );
      }
    }
    const incremental = await kept(playerId);
    await emptyViews(database.db, ranking);
    await deliver(events);
    expect(await kept(playerId)).toEqual(incremental);
  });
  await fc.assert(property, { seed: 4, numRuns: 40 });
});

test('a refold reads a long stream to its end', async () => {
  const playerId = randomUUID();
  const answers = Array(4_001).fill({ answer: { lists: 'blitz', millis: 5_000, error: 1 } });
  const history = [...answers, { ranges: [{ first: 1_990, last: 2_010 }] }].map((event, at) => ({
    ...event,
    version: at + 1,
  }));
  await deliver(history.map((event) => published(playerId, event)));
  expect(await kept(playerId)).toMatchObject({ record: { blitz: { struck: 21 } }, rows: [{ answers: 3_980 }] });
});
