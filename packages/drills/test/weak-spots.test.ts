import {
  drawQuestion,
  DRILLS,
  findPositions,
  kindsToTry,
  newSitting,
  NO_PROGRESS,
  NONE_RETIRED,
  seededRandom,
  weakSpotsOf,
  withAnswered,
} from '@chessdrills/drills';
import { patternsIn } from '../src/drills/hanging/patterns';
import { patternOf } from '../src/drills/result/patterns';
import { withTrials } from '../src/progress/skills';
import { bundledGames } from './bundled-games';
import { shippedPositions } from './shipped-positions';

const positions = {};
beforeAll(async () => {
  const random = seededRandom(1);
  const found = (await bundledGames(60)).flatMap((game) =>
    findPositions(game, random).map((one) => ({ ...one, game })),
  );
  for (const one of [...found, ...['safe', 'threat', 'hanging'].flatMap(shippedPositions)])
    (positions[one.kind] ??= []).push(one);
});

async function drawn(count, exercise, { progress = NO_PROGRESS, sitting = null } = {}) {
  const random = seededRandom(2);
  const take = async ({ shares }) => {
    const ofKind = positions[kindsToTry(shares, random).find((kind) => positions[kind])];
    return { ...ofKind[Math.floor(random() * ofKind.length)], source: {} };
  };
  const sources = { sitting, random, take, retired: NONE_RETIRED, progress: async () => progress };
  const questions = [];
  while (questions.length < count) questions.push((await drawQuestion(exercise, 'none', sources)).drawn);
  return questions;
}

const after = (questions, answer) =>
  questions.reduce((progress, question) => {
    const given = answer(question);
    const { error } = DRILLS[question.drill].mark(question, given);
    return withAnswered(progress, { ...question, given, error, time: 0, millis: 1_000 });
  }, NO_PROGRESS);
const share = (questions, test) => questions.filter(test).length / questions.length;

const isSafe = ({ punishments }) => punishments.length === 0;
const replying = (isBlind) => (question) =>
  isSafe(question) === isBlind(question)
    ? { safe: false, reply: question.punishments[0]?.[0] ?? 'Kh1' }
    : { safe: true };
const ticking = (blindTo) => (question) =>
  patternsIn(question)
    .filter(({ square, pattern }) => question.hanging.includes(square) !== (pattern === blindTo))
    .map(({ square }) => square);
const counting = ({ squares }) =>
  Object.fromEntries(
    squares.map(({ square, white, black, ideas }) => [square, { white: white + 3 * ideas.includes('pin'), black }]),
  );
const guessing = (blindTo) => (question) => (patternOf(question) === blindTo ? null : question.result);

const isFork = ({ motifs }) => motifs[0] === 'fork';
const hasTrap = ({ traps }) => traps.length > 0;
const has =
  (wanted, least = 1) =>
  (question) =>
    patternsIn(question).filter(({ pattern }) => pattern === wanted).length >= least;
const nothingHangs = ({ hanging }) => hanging.length === 0;
const isDraw = ({ result }) => result === 'draw';

// The last two columns are a question that trains it, and an answer that must be right no more often than usual.
// prettier-ignore
test.each([
  ['safe', { motif: 'fork' }, 200, replying(isFork), /^Look out for forks before you move: you missed (\d+) of your last \1, and 0%/, isFork, isSafe],
  ['threat', { motif: 'fork' }, 200, replying(isFork), /^Look out for forks among/, isFork, isSafe],
  ['safe', { pattern: 'falseAlarm' }, 40, replying(isSafe), /^You see danger/, hasTrap, isSafe],
  ['hanging', { pattern: 'undefended' }, 60, ticking('undefended'), /no defender/, has('undefended'), nothingHangs],
  ['hanging', { pattern: 'cheaperAttacker' }, 60, ticking('cheaperAttacker'), /cheaper/, has('cheaperAttacker'), nothingHangs],
  ['hanging', { pattern: 'outnumbered' }, 100, ticking('outnumbered'), /outnumbered/, has('outnumbered'), nothingHangs],
  ['hanging', { pattern: 'falseAlarm' }, 60, ticking('falseAlarm'), /attacked but safe/, has('falseAlarm', 3), nothingHangs],
  ['result', { pattern: 'upset' }, 120, guessing('upset'), /^Look beyond the material/, (question) => patternOf(question) === 'upset', isDraw],
])('%s names %j, and trains it without giving the answer away', async (drill, weakness, count, answer, advice, trains, isPlain) => {
  const usual = await drawn(count, { drill });
  const progress = after(usual, answer);
  expect(weakSpotsOf(progress)).toMatchObject([{ drill, ...weakness, advice: expect.stringMatching(advice) }]);
  const training = await drawn(60, { drill, focus: 'weakSpot' }, { progress });
  expect(share(training, trains)).toBeGreaterThan(1.15 * share(usual, trains));
  expect(Math.abs(share(training, isPlain) - share(usual, isPlain))).toBeLessThan(0.17);
});

test('false alarms about threats are trained with a threat in half of the questions', async () => {
  const progress = after(await drawn(60, { drill: 'threat' }), replying(isSafe));
  expect(weakSpotsOf(progress)).toMatchObject([{ advice: expect.stringMatching(/^You see threats/) }]);
  expect(share(await drawn(100, { drill: 'threat', focus: 'weakSpot' }, { progress }), isSafe)).toBeCloseTo(0.5, 0.6);
});

test('draws are trained among as many wins for each side', async () => {
  const progress = after(await drawn(40, { drill: 'result' }), guessing('draw'));
  expect(weakSpotsOf(progress)).toMatchObject([{ pattern: 'draw', advice: expect.stringMatching(/a draw coming/) }]);
  expect(share(await drawn(60, { drill: 'result', focus: 'weakSpot' }, { progress }), isDraw)).toBeLessThan(0.5);
});

test('the whole board has an idea of its own, and a quarter that trains it has that idea', async () => {
  const progress = after(await drawn(12, { drill: 'board' }), counting);
  expect(weakSpotsOf(progress)).toMatchObject([{ drill: 'board', idea: 'pin' }]);
  const quarters = await drawn(20, { drill: 'board', quadrant: true, focus: 'weakSpot' }, { progress });
  expect(share(quarters, ({ squares }) => squares.some(({ ideas }) => ideas.includes('pin')))).toBeGreaterThan(0.6);
});

test('a piece hangs as undefended, to a cheaper piece or as outnumbered', () => {
  const fen = '6k1/1b3p2/4r3/3P3n/8/7R/8/1Q4K1 w - - 0 1';
  expect(patternsIn({ fen, hanging: ['d5', 'h5', 'e6', 'b7'] }).map(Object.values)).toEqual([
    ['d5', 'undefended'],
    ['h5', 'undefended'],
    ['e6', 'cheaperAttacker'],
    ['b7', 'undefended'],
  ]);
  const doubled = { fen: '3r2k1/8/8/3n4/8/5B2/8/3R2K1 w - - 0 1', hanging: ['d5'] };
  expect(patternsIn(doubled)).toEqual([{ square: 'd5', pattern: 'outnumbered' }]);
});

const tried = (weakness, missed, asked) =>
  Array.from({ length: asked }, (_, index) => ({ ...weakness, missed: index < missed }));

test('the clearest comes first, and a sitting keeps its weakness only in its own drill', async () => {
  const forks = (missed) => [...tried({ motif: 'fork' }, missed, 20), ...tried({ motif: 'hanging' }, 10, 60)];
  const skills = withTrials(withTrials(NO_PROGRESS.skills, 'safe', forks(12)), 'mistake', forks(18));
  const progress = { ...NO_PROGRESS, skills };
  expect(weakSpotsOf(progress).map(({ drill }) => drill)).toEqual(['mistake', 'safe']);

  const trained = async (drill, series) => {
    const sitting = newSitting({ lists: 'none', level: null, focus: 'weakSpot', series, motif: 'mate' });
    return (await drawn(1, { drill, focus: 'weakSpot' }, { progress, sitting }))[0].motif;
  };
  expect([await trained('safe', 'safe'), await trained('safe', 'threat')]).toEqual(['mate', 'fork']);
  await expect(trained('threat', 'safe')).rejects.toMatchObject({ reason: 'NO_WEAK_SPOT' });
});

test.each([
  ['board', 'idea', ['direct', 'xray', 'pin', 'check', 'skewer', 'discovery']],
  ['safe', 'motif', ['hanging', 'miscount', 'fork', 'pin', 'mate', 'overload']],
  ['hanging', 'pattern', ['falseAlarm', 'undefended', 'cheaperAttacker', 'outnumbered']],
])('of players who miss a quarter of everything in %s, 9 in 10 or more have no weak spot', (drill, field, names) => {
  const random = seededRandom(5);
  const players = Array.from({ length: 300 }, () => {
    const trials = Array.from({ length: 40 + Math.floor(300 * random()) }, () => ({
      [field]: names[Math.floor(random() ** 2 * names.length)],
      missed: random() < 0.25,
    }));
    return { skills: withTrials(NO_PROGRESS.skills, drill, trials) };
  });
  expect(share(players, (player) => weakSpotsOf(player).length > 0)).toBeLessThan(0.1);
});
