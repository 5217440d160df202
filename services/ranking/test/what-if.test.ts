import { AnswerFilter, WhatIf } from '@chessdrills/contracts/ranking';
import { TABLES } from '../src/domain/tables';
import { replayCourse } from '../src/replay/course';
import { readHistory } from '../src/replay/history';
import { replayLists } from '../src/replay/lists';
import { Roster } from '../src/replay/roster';
import { replayStatistics } from '../src/replay/statistics';
import { REPLAYED_TABLES } from '../src/replay/task';
import { History } from './histories';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
let history, hasty, careful;

beforeEach(() => {
  history = new History();
  history.changeRules('normal', { penaltyMillis: 30_000, minAnswers: 1, maxMeanError: 3 });
  [hasty, careful] = [history.member(), history.member()];
  history.answer(hasty, { millis: 2_000, error: 1 });
  history.answer(careful, { millis: 20_000, error: 0 });
});

async function supposing(whatIf, table = 0) {
  const { result, rows } = await replayLists(await history.task(), WhatIf.create(whatIf));
  return { ...result.value, summary: result.value.tables[table], rows: rows[table][1] };
}
const moves = ({ rows }) => rows.map((row) => [row.playerId, row.real.rank, row.whatIf.rank, row.movement]);
const reset = (id) => history.add('drill', id, 'recordReset', { lists: 'LISTS_NORMAL' });

test('replay has a name for every list and points table of the registered drills', () => {
  expect(REPLAYED_TABLES).toEqual(TABLES);
});

test('another penalty shows who moves, and by how much', async () => {
  const replay = await supposing({ normal: { penaltySeconds: 0 } });
  expect(moves(replay)).toEqual([
    [hasty, 2, 1, 1],
    [careful, 1, 2, -1],
  ]);
  expect(replay.rows[0]).toMatchObject({ real: { score: { efficiency: 32 } }, whatIf: { score: { efficiency: 2 } } });
  expect(replay.summary).toMatchObject({ moved: 2, joined: 0, left: 0 });
});

test('those whom a threshold removes come last, with their scores', async () => {
  const replay = await supposing({ normal: { maxMeanError: 0.5 } });
  expect(moves(replay)).toEqual([
    [careful, 1, 1, 0],
    [hasty, 2, undefined, undefined],
  ]);
  expect(replay.summary).toMatchObject({ moved: 0, left: 1, real: { listed: 2 }, whatIf: { listed: 1 } });
});

test('ignoring resets brings back earlier answers, but not struck ones', async () => {
  const version = history.answer(careful, { millis: 100_000 });
  history.add('drill', careful, 'answersStruck', { ranges: [{ first: version, last: version }] });
  reset(careful);
  const { rows, summary } = await supposing({ ignoreResets: true });
  expect(rows[0]).toMatchObject({
    playerId: careful,
    real: { score: undefined },
    whatIf: { score: { efficiency: 20 } },
  });
  expect(summary).toMatchObject({ joined: 1, moved: 1 });
});

test('marking again counts from the position, and pays today’s points', async () => {
  history = new History();
  history.changeRules('normal', { penaltyMillis: 30_000, minAnswers: 1, maxMeanError: 3 });
  const id = history.member();
  // Two pawns and a knight reach c3, but the solution of the day said one piece.
  const counts = (white) => ({ white, black: 0 });
  const squares = Object.entries({ c3: 1, a4: 0, h4: 0 }).map(([square, white]) => ({ square, counts: counts(white) }));
  const given = { c3: counts(3), a4: counts(0), h4: counts(0) };
  history.answer(id, { error: 2, facts: { question: { fen: START, squares }, given } });
  history.close(id, 'both', 'result', { fen: START, distance: 5, result: 'draw', given: 'draw', points: 2 });
  history.close(id, 'both', 'result', { fen: START, distance: 5, result: 'white', given: 'white', points: 2 });

  const { rows, marksChanged } = await supposing({ markAgain: true });
  expect(rows).toMatchObject([{ real: { score: { meanError: 2 } }, whatIf: { score: { meanError: 0 } } }]);
  expect(marksChanged).toBe(2);
  expect((await supposing({ markAgain: true, minGuesses: 2 }, 2)).rows).toMatchObject([
    { real: { rank: undefined, points: { meanPoints: 2 } }, whatIf: { rank: 1, points: { meanPoints: 1.5 } } },
  ]);
});

test('a course shows the score and rank before and after each reset', async () => {
  history.now += 1_000;
  reset(hasty);
  history.answer(hasty, { millis: 5_000 });
  const { result } = await replayCourse(await history.task(), { playerId: hasty });
  expect(result.value.tables[0].spells).toMatchObject([
    { startTime: new Date(1_000), endTime: new Date(2_000), place: { rank: 2, score: { efficiency: 32 } } },
    { startTime: new Date(2_000), endTime: undefined, place: { rank: 1, score: { efficiency: 5 } } },
  ]);
  expect(result.value.tables[1].spells).toMatchObject([{ place: { score: { answers: 2 } } }]);
});

test('statistics group the scored answers that match, without the struck and the erased', async () => {
  const facts = (ideas, level?) => ({
    level,
    question: { squares: [{ ideas, counts: {} }], source: { libraryId: 'masters' } },
  });
  const pin = facts(['IDEA_DIRECT', 'IDEA_PIN'], 3);
  history.answer(hasty, { lists: 'none', millis: 4_000, error: 3, facts: pin });
  history.answer(careful, { lists: 'none', millis: 8_000, facts: pin, isPrivate: true });
  history.answer(careful, { lists: 'none', facts: pin, outcome: 'OUTCOME_VOID' });
  history.close(careful, 'none', 'hanging', {});
  const version = history.answer(hasty, { facts: facts(['IDEA_XRAY']) });
  history.add('drill', hasty, 'answersStruck', { ranges: [{ first: version - 2, last: version }] });
  const gone = history.member();
  history.answer(gone, { facts: pin });
  history.add('account', gone, 'accountErased');

  const of = async (filter) => (await replayStatistics(await history.task(), AnswerFilter.create(filter))).result.value;
  const sizes = (groups) => Object.fromEntries(groups.map(({ key, answers }) => [key, answers]));
  const { byDrill, byIdea, byLevel, byLibrary } = await of({});
  expect([byDrill, byIdea, byLevel, byLibrary].map(sizes)).toEqual([
    { count: 4, hanging: 1 },
    { pin: 2 },
    { 3: 2, ranked: 2 },
    { masters: 1, private: 1 },
  ]);
  expect((await of({ idea: 'IDEA_PIN' })).total).toMatchObject({ meanSeconds: 6, meanError: 1.5, perfect: 1 });
  const filters = [
    { ranked: true },
    { level: 3 },
    { libraryId: 'masters' },
    { playerId: careful },
    { endTime: new Date(1_000) },
  ];
  expect(await Promise.all(filters.map(async (filter) => (await of(filter)).total.answers))).toEqual([2, 2, 1, 3, 0]);
});

test('a player who errs only on pins shows no error on direct squares, and a timeout shows none on any', async () => {
  const square = (square, ...ideas) => ({ square, ideas, counts: { white: 1 } });
  const squares = [square('a1', 'IDEA_DIRECT'), square('b2', 'IDEA_DIRECT', 'IDEA_PIN'), square('c3', 'IDEA_DIRECT')];
  const given = { a1: { white: 1 }, b2: { white: 3 }, c3: { white: 1 } };
  history.answer(hasty, { error: 2, facts: { question: { squares }, given } });
  history.answer(hasty, { error: 3, outcome: 'OUTCOME_TIMED_OUT', facts: { question: { squares } } });
  const { result } = await replayStatistics(await history.task(), AnswerFilter.create());
  expect(result.value.byIdea).toMatchObject([
    { key: 'direct', answers: 2, meanError: 0, perfect: 2 },
    { key: 'pin', answers: 1, meanError: 2, perfect: 0 },
  ]);
});

test('a stream is read again once, however often it was struck', async () => {
  for (let count = 0; count < 40; count++) {
    const version = history.answer(hasty);
    history.add('drill', hasty, 'answersStruck', { ranges: [{ first: version, last: version }] });
  }
  expect((await supposing({})).rows[1].real.score.answers).toBe(1);
  // The account and billing logs are a page each, and drill's log and the struck stream four.
  expect(history.reads).toBe(2 + 4 + 4);
});

test('runs that catch up with the roster at once apply each event once', async () => {
  for (let count = 0; count < 60; count++) history.add('account', hasty, 'suspensionChanged', { suspended: true });
  const roster = new Roster();
  await Promise.all([1, 2, 3].map(() => roster.catchUp(history.reader())));
  expect(roster.suspended.of(hasty)).toHaveLength(60);
});

test('a long history opens at a past moment, with few reads', async () => {
  for (let count = 0; count < 3_000; count++) history.answer(careful, { millis: ++history.now });
  const progress = { from: () => ({ where: () => [{ version: 6_002 }] }) };
  const context = { clients: { log: () => history }, db: { select: () => progress } };
  history.pageSize = 500;
  for (const moment of [1_003, 1_777, 4_000]) {
    history.reads = 0;
    const { entries } = await readHistory(context, careful, { drill: '', moment, from: 0, size: 2 });
    expect(entries.map(({ kind }) => kind.value.millis)).toEqual([moment, moment - 1]);
    expect(history.reads).toBeLessThan(8);
  }
});
