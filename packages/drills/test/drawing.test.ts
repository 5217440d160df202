import {
  calendarIn,
  Cards,
  drawQuestion,
  readRepertoire,
  makeHangingQuestion,
  newSitting,
  NO_PROGRESS,
  NONE_RETIRED,
  planToday,
  progressOf,
  retiredAmong,
  seededRandom,
  withAnswered,
  withoutRetired,
} from '../src';
import { bundledGames } from './bundled-games';

const NOON = Date.UTC(2027, 2, 20, 12);
const [RETIRED, OTHER, THIRD] = ['6n1', '5n2', '7n'].map((rank) => `4k3/8/8/${rank}/8/8/8/4K1R1 w - - 0 1`);
const source = { libraryId: 'library', game: 1, ply: 40 };

async function set(exercise, sources) {
  const usual = { sitting: null, random: seededRandom(1), retired: retiredAmong([RETIRED]) };
  return (await drawQuestion(exercise, 'none', { ...usual, ...sources })).drawn;
}

const takes =
  (...positions) =>
  async ({ shares }) => ({
    source,
    kind: Object.keys(shares)[0],
    payload: { engine: 'An engine' },
    ...(positions.length > 1 ? positions.shift() : positions[0]),
  });

function hanging(fen, error, focus?) {
  const facts = { drill: 'hanging', ...makeHangingQuestion(fen), engine: 'An engine', given: [] };
  return { ...facts, time: NOON, millis: 1_000, error, focus, timedOut: false, ranked: false };
}
const after = (...answers) => answers.reduce(withAnswered, NO_PROGRESS);

describe('a retired position', () => {
  test.each(['board', 'hanging'])('is passed over when %s draws it', async (drill) => {
    expect(await set({ drill }, { take: takes({ fen: RETIRED }, { fen: OTHER }) })).toMatchObject({ fen: OTHER });
    await expect(set({ drill }, { take: takes({ fen: RETIRED }) })).rejects.toMatchObject({ reason: 'NO_POSITIONS' });
  });

  test('is passed over in guess the result, which asks a position that no library indexes', async () => {
    const [game] = (await bundledGames(12)).filter(({ moves }) => moves.length > 50);
    const ask = (retired, seed) =>
      set(
        { drill: 'result' },
        { take: takes({ fen: OTHER, game, kind: 'drawn' }), retired, random: seededRandom(seed) },
      );
    for (let seed = 1; seed <= 3; seed++) {
      const { fen } = await ask(NONE_RETIRED, seed);
      expect((await ask(retiredAmong([fen]), seed)).fen).not.toBe(fen);
    }
  });

  test('takes a game out of guess the result at both distances, if it stands for that game', async () => {
    const [game] = (await bundledGames(12)).filter(({ moves }) => moves.length > 50);
    for (const distance of [5, 10]) {
      const asking = set({ drill: 'result', distance }, { take: takes({ fen: RETIRED, game, kind: 'drawn' }) });
      await expect(asking).rejects.toMatchObject({ reason: 'NO_POSITIONS' });
    }
  });

  test.each(['count', 'board', 'hanging'])('is refused in %s, whatever its move counters', async (drill) => {
    const fen = RETIRED.replace('0 1', '3 41');
    await expect(set({ drill, fen }, {})).rejects.toMatchObject({ reason: 'POSITION_RETIRED' });
  });

  test('is neither asked nor counted in a repertoire, whose line goes on past it', async () => {
    const { book } = await readRepertoire(new TextEncoder().encode('1. e4 e5 2. Nf3 *'), { colour: 'white' });
    const studies = [{ id: 'r', book, isPrivate: true }];
    const [cards, retired] = [new Cards(), retiredAmong([book.starts[0].fen])];
    const question = await set({ drill: 'opening' }, { retired, studying: async () => ({ studies, cards, now: 0 }) });
    expect(question.moves).toEqual(['e4', 'e5']);
    expect(progressOf(studies, cards.without(retired), 0)).toMatchObject({ cards: 1, fresh: 1 });
  });

  test('is not retried, and does not keep the day’s retries from being done', async () => {
    const missed = [hanging(RETIRED, 1), hanging(OTHER, 1)];
    const retry = (...answers) =>
      set({ drill: 'hanging', focus: 'misses' }, { progress: async () => after(...answers) });
    const task = (...answers) =>
      planToday(withoutRetired(after(...answers), retiredAmong([RETIRED])), calendarIn('UTC'), NOON).tasks[0];
    expect(await retry(...missed)).toMatchObject({ fen: OTHER });
    expect(task(...missed)).toEqual({ task: 'hangingMisses', done: 0, left: 1 });
    expect(task(...missed, hanging(OTHER, 1, 'misses'))).toMatchObject({ done: 1, left: 1 });

    const retried = [...missed, hanging(OTHER, 0, 'misses')];
    await expect(retry(...retried)).rejects.toMatchObject({ reason: 'NOTHING_TO_RETRY' });
    expect(task(...retried, hanging(THIRD, 1))).toMatchObject({ done: 1, left: 0 });
  });
});

test('a sitting on the weak spot keeps its idea when another becomes the weakest', async () => {
  const fen = '6k1/8/5n2/3p4/8/8/3Q4/3R2K1 w - - 0 1';
  const squares = [{ square: 'd5', white: 2, black: 1, ideas: ['direct', 'xray'] }];
  const miss = { drill: 'count', fen, squares, given: {}, time: NOON, millis: 1_000, error: 3 };
  const progress = async () => after(...Array(10).fill(miss));
  const drawnFor = (sitting) =>
    set({ drill: 'count', focus: 'weakSpot' }, { sitting, progress, take: ({ needs }) => Promise.reject(needs) });
  await expect(drawnFor(null)).rejects.toEqual(['xray']);
  await expect(drawnFor(newSitting({ lists: 'none', level: null, focus: 'weakSpot', idea: 'pin' }))).rejects.toEqual([
    'pin',
  ]);
});
