import {
  calendarIn,
  countError,
  countShares,
  findPositions,
  ideaToTrain,
  kindsToTry,
  makeCountQuestion,
  nextRetry,
  NO_PROGRESS,
  pastAnswer,
  planToday,
  reportProgress,
  seededRandom,
  weakSpotPool,
  withAnswered,
} from '@chessdrills/drills';
import fc from 'fast-check';
import { explainSquare } from '../src/drills/count/explain';
import { bundledGames } from './bundled-games';

const HOUR = 3_600_000;
const NOON = Date.UTC(2027, 2, 20, 12);
const UTC = calendarIn('UTC');
const USUAL = { time: NOON, millis: 8_000, error: 0, timedOut: false, ranked: false };

let positions;
beforeAll(async () => {
  const random = seededRandom(1);
  const found = (await bundledGames(12)).flatMap((game) => findPositions(game, random));
  positions = {};
  for (const { kind, fen } of found) (positions[kind] ??= []).push(fen);
});

function draw(shares, count, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const kind = kindsToTry(shares, random).find((some) => positions[some]);
    return makeCountQuestion(positions[kind][Math.floor(random() * positions[kind].length)], kind, random);
  });
}

/** `slip` gives what is added to White's and Black's count on a square. */
function counted(question, slip = () => [0, 0], more = {}) {
  const given = Object.fromEntries(
    question.squares.map((asked) => {
      const [white, black = 0] = slip(asked, question.fen).map(Number);
      return [asked.square, { white: asked.white + white, black: asked.black + black }];
    }),
  );
  return { ...USUAL, drill: 'count', ...question, given, error: countError(question.squares, given), ...more };
}

const guessed = (more = {}) => ({
  ...USUAL,
  drill: 'result',
  fen: '',
  distance: 5,
  result: 'white',
  given: 'white',
  ...more,
});
const missing =
  (idea) =>
  ({ ideas }) => [ideas.includes(idea)];
const wrongly = () => [1];
const after = (answers, progress = NO_PROGRESS) => answers.reduce(withAnswered, progress);
const report = (answers) => reportProgress(after(answers), 30_000);
const ranked = (count, seed = 1) => draw(countShares('ranked'), count, seed);

describe('the weak spot', () => {
  it.each([
    ['pin', ['ranked']],
    ['pin', [3]],
    ['pin', ['ranked', 4]],
    ['xray', ['ranked']],
    ['xray', [2, 3]],
    ['direct', ['ranked', 4]],
    ['skewer', [3, 4]],
    ['discovery', [3, 4]],
  ])('is %s for a player who misses only that, playing %j', (idea, modes) => {
    for (let seed = 1; seed <= 5; seed++) {
      const questions = modes.flatMap((mode) => draw(countShares(mode), 80, seed));
      expect(report(questions.map((question) => counted(question, missing(idea)))).weakSpot).toBe(idea);
    }
  });

  it('is found among careless slips', () => {
    const random = seededRandom(3);
    const slip = ({ ideas }) => [random() < (ideas.includes('pin') ? 0.6 : 0.08)];
    expect(report(ranked(150).map((question) => counted(question, slip))).weakSpot).toBe('pin');
  });

  it('is not named on a few misses, on rare slips, on timeouts or on retries', () => {
    const pins = (count, more = {}) => draw({ pin: 1 }, count).map((one) => counted(one, missing('pin'), more));
    const random = seededRandom(4);
    const slips = ranked(200).map((question) => counted(question, () => [random() < 0.02]));
    for (const answers of [pins(2), slips, pins(20, { timedOut: true }), pins(20, { focus: 'misses' })]) {
      expect(report(answers).weakSpot).toBeNull();
    }
    expect(report(pins(2)).byIdea.advice).toMatch(/too early/);
    expect(report(slips).byIdea.advice).toMatch(/^No idea stands out/);
  });

  it('at least doubles the share of pin questions, and goes once it is mended, though not in mid-sitting', () => {
    const share = (questions) =>
      questions.filter(({ squares }) => squares.some(({ ideas }) => ideas.includes('pin'))).length / questions.length;
    const training = draw(weakSpotPool('pin').shares, 200);
    expect(share(training)).toBeGreaterThan(2 * share(ranked(200)));

    const weak = after(ranked(80).map((question) => counted(question, missing('pin'))));
    const mended = after(
      training.slice(0, 70).map((question) => counted(question, undefined, { focus: 'weakSpot' })),
      weak,
    );
    expect([ideaToTrain(weak), ideaToTrain(mended)]).toEqual(['pin', undefined]);
    expect(planToday(mended, UTC, NOON + 24 * HOUR, { idea: 'pin' })).toMatchObject({
      weakSpot: 'pin',
      tasks: expect.arrayContaining([{ task: 'weakSpot', done: 0, left: 10 }]),
    });
  });
});

test('a blind spot for one piece, or for one part of the board, is put into words', () => {
  const knights = ({ square }, fen) =>
    ['white', 'black'].map((color) =>
      explainSquare(fen, square).pieces.some((piece) => piece.role === 'knight' && piece.color === color),
    );
  const corner = ({ square }) => [/[f-h][5-8]/.test(square)];
  const reportOn = (slip) => report(ranked(100).map((question) => counted(question, slip)));
  expect(reportOn(knights).byPiece.advice).toMatch(/^Look twice for knights: you miss 100%/);
  expect(reportOn(corner).bySquare.advice).toMatch(/^Take care on Black’s kingside/);
  expect(reportOn(undefined).bySquare.advice).toMatch(/^No part of the board/);
});

describe('retries', () => {
  it('ask the same squares with their solution, and take slowness by the player’s own pace', async () => {
    const [question, ...others] = ranked(8);
    const atPace = (millis) => after(others.map((other) => counted(other, undefined, { millis })));
    const answered = counted(question, undefined, { millis: 25_000 });
    const retryAt = (millis) =>
      nextRetry('count', withAnswered(atPace(millis), answered).retries.count, seededRandom(1));
    expect(await retryAt(20_000)).toBeUndefined();
    expect(await retryAt(8_000)).toMatchObject({
      fen: question.fen,
      squares: expect.arrayContaining(question.squares),
    });
    expect([20_000, 8_000].map((millis) => pastAnswer(atPace(millis), answered).slow)).toEqual([false, true]);
  });
});

describe('today', () => {
  const tasksAfter = (answers, now = NOON) => planToday(after(answers), UTC, now).tasks;

  it('stays done when new misses follow the last retry, which then wait for tomorrow', () => {
    const [first, second] = ranked(2);
    const answers = [counted(first, wrongly), counted(first, undefined, { focus: 'misses' }), counted(second, wrongly)];
    expect(tasksAfter(answers)[0]).toEqual({ task: 'countMisses', done: 1, left: 0 });
    expect(tasksAfter(answers, NOON + 24 * HOUR)).toEqual([
      { task: 'countMisses', done: 0, left: 1 },
      { task: 'sitting', done: 0, left: 10 },
    ]);
  });

  it('asks for no more than a sitting of retries', () => {
    const misses = ranked(15).map((question) => counted(question, wrongly));
    expect(tasksAfter(misses)[0]).toEqual({ task: 'countMisses', done: 0, left: 10 });
    const retries = misses.slice(0, 10).map((miss) => ({ ...miss, focus: 'misses' }));
    expect(tasksAfter([...misses, ...retries])[0]).toEqual({ task: 'countMisses', done: 10, left: 0 });
  });

  it('has the streak and the week that every answer’s own day would give, across a change of clocks', () => {
    const zones = ['Europe/London', 'America/New_York', 'Asia/Kathmandu', 'Pacific/Kiritimati', 'Australia/Sydney'];
    const hours = fc.oneof(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 20, max: 52 }));
    const gaps = fc.array(hours, { minLength: 2, maxLength: 30, size: 'max' });
    const property = fc.property(fc.constantFrom(...zones.map(calendarIn)), gaps, (dayOf, steps) => {
      let now = NOON;
      const times = steps.map((step) => (now += step * HOUR + 420_000)).slice(0, -1);
      const [days, today] = [new Set(times.map(dayOf)), dayOf(now)];
      let streak = 0;
      for (let day = days.has(today) ? today : today - 1; days.has(day); day--) streak++;
      const plan = planToday(after(times.map((time) => guessed({ time }))), dayOf, now);
      expect(plan.streak).toBe(streak);
      expect(plan.week.map(({ played }) => played)).toEqual([6, 5, 4, 3, 2, 1, 0].map((ago) => days.has(today - ago)));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('a trend shows improvement, and all time keeps every answer', () => {
  const answers = Array.from({ length: 1_003 }, (_, index) =>
    guessed({ millis: 20_000 - 10 * index, error: index % 2 }),
  );
  const [{ form, earlierForm, latest, overall, ...trend }] = report(answers).trends;
  expect(trend).toEqual({ track: 'result5', answers: 1_003 });
  expect(form.meanSeconds).toBeLessThan(earlierForm.meanSeconds);
  expect(latest[0].efficiency).toBeCloseTo(latest[0].meanSeconds + 0.5 * 30);
  expect(overall.map((point) => point.answers)).toEqual([...Array(24).fill(40), 43]);
});

test('what is kept is no larger after 100,000 answers than after 5,000', () => {
  const counts = ranked(500).map((question) => counted(question, missing('pin'), { ranked: true }));
  const sizes = [];
  let progress = NO_PROGRESS;
  for (let index = 1; index <= 100_000; index++) {
    // Ten answers a day, at a time that keeps the streak in doubt. Counts cost more to check, so they thin out.
    const time = NOON + Math.floor(index / 10) * 25 * HOUR;
    const isCount = index <= 2_000 || index % 25 === 0;
    progress = withAnswered(progress, isCount ? { ...counts[index % 499], time } : guessed({ time }));
    if (index === 5_000 || index === 100_000) sizes.push(JSON.stringify(progress).length);
  }
  expect(sizes[1]).toBeLessThan(1.2 * sizes[0]);
  // The misses have a row of their own.
  const { misses: waiting, scheduled } = progress.retries.count;
  const misses = JSON.stringify([waiting, scheduled]).length;
  expect(misses).toBeLessThan(30_000);
  expect(sizes[1] - misses).toBeLessThan(34_000);
});
