import { playLine, positionFromFen } from '@chessdrills/chess';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { stockfish } from '../../engine/test/stockfish';
import {
  answersIn,
  drawDaily,
  drawParts,
  DrillError,
  entryOf,
  NEW_ATTEMPT,
  nextEntry,
  NONE_RETIRED,
  othersIn,
  patternOf,
  resultsOf,
  retiredAmong,
  seededRandom,
  sheetQuestion,
  shuffled,
  withNextOpen,
  withSetAnswer,
} from '../src';
import { findCountPositions } from '../src/drills/count/find-positions';
import { positionsOf } from '../src/positions/game-positions';
import { overlap } from '../src/sets/question';
import { bundledGames } from './bundled-games';
import { shippedPositions } from './shipped-positions';

let counted, checked;
beforeAll(async () => {
  const games = (await bundledGames(400)).slice(0, 3);
  counted = games.flatMap((game) => findCountPositions(game, positionsOf(game), seededRandom(1)));
  checked = ['hanging', 'safe', 'threat'].flatMap(shippedPositions);
});

/** A library that takes no notice of what a set has already. */
function library(positions, seed = 1, more = {}) {
  const random = seededRandom(seed);
  const take = async ({ shares }) => {
    const held = Object.keys(shares).filter((kind) => positions.some((position) => position.kind === kind));
    const [kind] = shuffled(held, random, (each) => shares[each]);
    const ofKind = positions.filter((position) => position.kind === kind);
    if (!kind) throw new DrillError('unable', 'NO_POSITIONS', 'It has none.');
    const game = Math.floor(random() * ofKind.length);
    return { ...ofKind[game], source: { libraryId: 'library', game, ply: 20 } };
  };
  return () => ({ sitting: null, random, retired: NONE_RETIRED, take, ...more });
}

describe('drawing', () => {
  test('gives no position twice, and says so when a library has too few', async () => {
    const three = checked.filter(({ kind }) => kind === 'hanging').slice(0, 3);
    const hanging = (count, outline = []) => drawParts([{ drill: 'hanging', count }], outline, library(three));
    const two = await hanging(2);
    const all = [...two, ...(await hanging(1, two.map(entryOf)))];
    expect(all.map(({ fen }) => fen).sort()).toEqual(three.map(({ fen }) => fen).sort());
    await expect(hanging(4)).rejects.toMatchObject({
      reason: 'TOO_FEW_POSITIONS',
      message: expect.stringContaining('3 can be added'),
    });
  });

  test('keeps a game whose result is asked out of the other questions, which could open it', () => {
    const [one, other] = counted.filter(({ kind }) => kind === 'direct');
    const entry = (drill, { fen }, game = 'library 1') => ({ drill, fen, game });
    expect(overlap(entry('count', one), entry('result', other))).toBe(true);
    expect(overlap(entry('count', one), entry('safe', other))).toBe(false);
    expect(overlap(entry('count', one), entry('result', other, 'library 2'))).toBe(false);
  });

  test('lets neither the place of a question nor the answer before it tell whether its move is safe', async () => {
    const [sources, pairs] = [library(checked.filter(({ kind }) => kind.endsWith('safe1'))), {}];
    for (let set = 0; set < 200; set++) {
      const questions = await drawParts([{ drill: 'safe', level: 1, count: 2 }], [], sources);
      const pair = questions.map(({ punishments }) => punishments.length === 0).join();
      pairs[pair] = (pairs[pair] ?? 0) + 1;
    }
    expect(Object.values(pairs).filter((count) => count > 30 && count < 70)).toHaveLength(4);
  });

  test('takes no notice of the maker’s motifs, and refuses a part that makes no sense', async () => {
    const ownCards = { topMotifs: () => Promise.reject(new Error('It was steered')) };
    const draw = (part) => drawParts([{ count: 1, ...part }], [], library(checked, 1, { ownCards }));
    expect(await draw({ drill: 'threat' })).toMatchObject([{ drill: 'threat', series: 'threat' }]);
    const { fen } = counted[0];
    for (const part of [{ level: 2 }, { fen, count: 2 }, { fen, library: 'a' }, { fen, move: 'e4' }, { count: 0 }])
      await expect(draw({ drill: 'hanging', ...part })).rejects.toMatchObject({ reason: 'INVALID_PART' });
  });

  test('makes a daily challenge of five even if drills have no positions, and none on a retired one', async () => {
    const retired = retiredAmong(counted.filter((_, index) => index % 2).map(({ fen }) => fen));
    const questions = await drawDaily(library(counted, 1, { retired }));
    expect(questions.map(({ drill }) => drill)).toEqual(['count', 'board', 'count', 'count', 'count']);
    for (const { fen } of questions) expect(retired).not.toContain([...retiredAmong([fen])][0]);
    await expect(drawDaily(library([]))).rejects.toMatchObject({ reason: 'NO_POSITIONS' });
  });
});

describe('a position that the maker gives', () => {
  const engine = stockfish();
  async function keyTo(drill, line) {
    const moves = line.split(' ');
    const { before } = playLine(positionFromFen(INITIAL_FEN), moves).at(-1);
    const part = { drill, count: 1, fen: makeFen(before.toSetup()), move: moves.at(-1) };
    const [{ punishments }] = await drawParts([part], [], library([], 1, { engine }));
    return punishments.map(([reply]) => reply).sort();
  }

  test.each([
    ['safe', 'e4 e5 Nf3 Qh4', ['Nxh4']],
    ['safe', 'e4 e5 Nf3 Ba3', ['Nxa3', 'bxa3']],
    ['safe', 'f3 e5 g4', ['Qh4#']],
    ['safe', 'e4 e5 Nf3 Nc6', []],
    ['threat', 'e4 e5 Bc4 Nc6 Qh5', ['Qxf7#']],
  ])('is asked in %s after %s, with the key %j', async (drill, line, key) => {
    expect(await keyTo(drill, line)).toEqual(key);
  });

  test('is refused if a quiet move is about as good as the capture', async () => {
    await expect(keyTo('threat', 'e4 e5 Nf3')).rejects.toMatchObject({ reason: 'UNSUITABLE_POSITION' });
  });
});

describe('an attempt', () => {
  let questions, outline;
  beforeAll(async () => {
    questions = await drawParts([{ drill: 'safe', count: 5 }], [], library(checked));
    outline = questions.map(entryOf);
  });
  const answered = (attempt, slot, answer, time = 0) =>
    withSetAnswer(attempt, questions[slot], { slot, answer, time, channel: 'web' });
  const playedWith = (answers) =>
    answers.reduce(
      (attempt, answer, slot) => answered(withNextOpen(attempt, outline, 0), slot, answer, slot),
      NEW_ATTEMPT,
    );

  test.each([1, 2, 3, 4, 5])('keeps each first answer and first clock, whatever is sent, seed %i', (seed) => {
    const random = seededRandom(seed);
    const [askedAt, first] = [new Map(), new Map()];
    let attempt = NEW_ATTEMPT;
    for (let time = 1; nextEntry(outline, attempt); time++) {
      const [slot, safe] = [Math.floor(5 * random()), random() < 0.5];
      const send = () => answered(attempt, slot, safe ? { safe } : { move: '?' }, time);
      if (random() < 0.4) {
        attempt = withNextOpen(attempt, outline, time);
        if (!askedAt.has(first.size)) askedAt.set(first.size, time);
      } else if (!askedAt.has(slot)) expect(send).toThrow('You have no such question.');
      else {
        attempt = send();
        if (!first.has(slot)) first.set(slot, { slot, given: { safe }, millis: time - askedAt.get(slot) });
      }
    }
    expect(attempt.answers).toMatchObject([...first.values()]);
    expect(answered(attempt, 0, { move: '?' })).toBe(attempt);
    expect(() => withNextOpen(attempt, outline, 0)).toThrow(expect.objectContaining({ reason: 'SET_DONE' }));
  });

  test('gives figures that still add up once a question has left the set', () => {
    const right = ({ punishments: [line] }) => (line ? { move: line[0] } : { safe: true });
    const attempts = [[], [0], [0, 3]].map((missed) =>
      playedWith(questions.map((question, slot) => (missed.includes(slot) ? { move: '?' } : right(question)))),
    );
    const tally = attempts.map((attempt) => ({ pattern: patternOf(outline, attempt), players: 2 }));
    expect(othersIn(outline, tally)).toEqual({ finished: 6, scores: [0, 0, 0, 2, 2, 2], right: [2, 6, 6, 4, 6] });
    expect(othersIn(outline.slice(1), tally)).toEqual({ finished: 6, scores: [0, 0, 0, 2, 4], right: [6, 6, 4, 6] });
    expect(answersIn(outline.slice(1), attempts[2]).map(({ error }) => error)).toEqual([0, 0, 1, 0]);
  });
});

test('the grid has the three commonest wrong answers, and a task says nothing of its key', async () => {
  const fen = '4k3/8/1n6/3b4/7p/2N5/P7/3RK3 w - - 0 1';
  const question = { drill: 'hanging', fen, hanging: ['d5'] };
  const ticks = [['d5'], [], ['b6'], ['b6'], ['b6'], [], ['a2', 'd5'], ['h4']];
  const players = ticks.map((given, time) => ({ answers: [{ given, error: Number(time > 0), millis: 1, time }] }));
  const results = resultsOf([question], players, 6);
  expect(results.players.map(({ answers }) => answers[0].late).lastIndexOf(false)).toBe(6);
  const [{ wrong, ...counts }] = results.questions;
  expect(counts).toEqual({ answered: 8, right: 1 });
  expect(wrong.map(({ answer, count }) => [answer.text, count])).toEqual([
    ['b6', 3],
    ['Nothing hangs', 2],
    ['a2 and d5', 1],
  ]);

  const sheet = await sheetQuestion(question);
  expect(sheet).toMatchObject({ key: { text: 'd5', squares: ['d5'] }, reason: expect.stringContaining('d5') });
  expect(sheet.task).toEqual((await sheetQuestion({ ...question, hanging: [] })).task);
});

test('a key leaves out a piece that only seems to hang', async () => {
  const question = { drill: 'hanging', fen: '4k3/8/1n6/3b4/7p/2N5/P7/3RK3 w - - 0 1', hanging: ['d5'] };
  const { key } = await sheetQuestion({ ...question, doubtful: ['d5'] });
  expect(key).toMatchObject({ text: 'Nothing hangs', squares: [] });
});
