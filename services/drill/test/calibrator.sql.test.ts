import { CALIBRATION } from '@chessdrills/drills';
import { migrateService, openDatabase } from '@chessdrills/runtime';
import { randomUUID } from 'node:crypto';
import { emptyDatabase } from '../../../packages/runtime/test/databases';
import { Calibrator } from '../src/ratings/calibrator';
import { firstAttempts } from '../src/ratings/schema';

const KEYS = Array.from({ length: 30 }, (_, n) => n * 2 ** 47);
const { signal } = new AbortController();
let place, database;

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  await migrateService(database, 'drill');
  // Pins are harder than they were thought to be, and a later question has more evidence.
  const attempts = KEYS.flatMap((question, n) => {
    const evidence = { group: n % 2 ? 'pin' : 'xray', weight: (n + 1) * 1e-6, excess: n % 2 ? 1e-3 : -1e-3 };
    return [1, 2, 3].map(() => ({ ...evidence, question, drill: 'count', playerId: randomUUID() }));
  });
  await database.db.insert(firstAttempts).values(attempts);
});
afterAll(async () => {
  await database.close();
  await place.remove();
});

async function roundsWith(limits, rounds) {
  const [calibrator, all] = [new Calibrator(database.db, { slice: 11, questions: 100, ...limits }), []];
  while (all.length < rounds) {
    await calibrator.refreshIfDue(all.length * CALIBRATION.everyMillis, signal);
    all.push(calibrator.current);
  }
  return all;
}

test('a round reads a limited number of attempts, and the next goes on from there, round and round', async () => {
  const rounds = await roundsWith({ slices: 3 }, 5);
  expect(rounds.map(({ questions }) => questions.size)).toEqual([12, 24, 30, 30, 30]);
  for (const { groups } of rounds) expect(groups.get('count pin')).toBeGreaterThan(groups.get('count xray') + 50);
});

test('a small site’s attempts count once in every round', async () => {
  const [[whole], sliced] = [await roundsWith({ slices: 1, slice: 1_000 }, 1), await roundsWith({ slices: 20 }, 2)];
  for (const { groups, questions } of sliced) {
    expect(questions).toEqual(whole.questions);
    expect(groups.get('count pin')).toBeCloseTo(whole.groups.get('count pin'));
  }
});

test('only the questions with the most evidence are held', async () => {
  const { questions } = (await roundsWith({ slices: 3, questions: 5 }, 4)).at(-1);
  expect(new Set(questions.keys())).toEqual(new Set(KEYS.slice(-5)));
});
