import {
  calendarIn,
  decidePlay,
  DrillError,
  drillOf,
  evolvePlay,
  makeBoardQuestion,
  markAgain,
  nextOfToday,
  NO_PROGRESS,
  NONE_RETIRED,
  NOT_PLAYED,
  openInToday,
  retiredAmong,
  seededRandom,
  todayPlan,
  withAnswered,
  drawQuestion,
  Cards,
} from '@chessdrills/drills';
import fc from 'fast-check';
import { takerFrom } from '../../../practice/test/positions';
import { masterGames } from '../../chess/test/master-games';
import { startOfDay } from '../src/progress/streak';

const [MINUTE, DAY] = [60_000, 86_400_000];
const NOON = Date.UTC(2027, 2, 20, 12);
const games = masterGames(30, 900);
const takeAny = await takerFrom(games, seededRandom(1));

function answerTo(question, isRight) {
  const { drill, squares, punishments, hanging, result } = question;
  if (squares) {
    const counted = squares.map(({ square, white, black }) => [square, { white: isRight ? white : white + 1, black }]);
    return { counts: Object.fromEntries(counted) };
  }
  if (drill === 'hanging') return { hanging: isRight ? hanging : [] };
  if (drill === 'result') return { result: isRight ? result : 'draw' };
  return !isRight ? { move: '?' } : punishments[0] ? { move: punishments[0][0] } : { safe: true };
}

/** The rules alone, with a clock that moves only when told to. */
class Learner {
  now = NOON;
  state = NOT_PLAYED;
  progress = NO_PROGRESS;
  retired = NONE_RETIRED;
  random = seededRandom(2);
  take = takeAny;

  get sources() {
    const { now, retired, random, take, ownCards } = this;
    const studying = async () => ({ studies: [], cards: new Cards(), now });
    const passedOver = (error) => expect(error).toBeInstanceOf(DrillError);
    const progress = async () => this.progress;
    return {
      now,
      retired,
      random,
      take,
      ownCards,
      studying,
      passedOver,
      progress,
      dayOf: calendarIn('UTC'),
      sitting: null,
    };
  }

  run(command) {
    const events = decidePlay(this.state, { ...command, now: this.now, outage: false });
    this.state = events.reduce(evolvePlay, this.state);
    return events[0]?.data;
  }

  async ask(wish = {}) {
    const next = await nextOfToday(this.state, wish, this.sources);
    if (next) this.run({ type: 'Ask', next: { ...next, nonce: 'a' } });
    return openInToday(this.state);
  }

  answer(isRight = true, millis = 10_000) {
    const { open } = this.state;
    this.now += millis;
    const { given, error } = this.run({ type: 'Answer', questionId: open.id, answer: answerTo(open, isRight) });
    this.progress = withAnswered(this.progress, { ...open, given, error, millis, time: this.now });
    return open;
  }

  async practise(exercise, isRight = true, times = 1) {
    let question;
    for (let done = 0; done < times; done++) {
      this.run({ type: 'Ask', next: { ...(await drawQuestion(exercise, 'none', this.sources)), nonce: 'a' } });
      question = this.answer(isRight);
    }
    return question;
  }

  async session(minutes = 5, isRight = true, millis = 10_000) {
    const asked = [];
    do asked.push((await this.ask({ minutes })) && this.answer(isRight, millis));
    while (!this.state.today.isDone);
    return asked;
  }

  plan = () => todayPlan(this.state.today, this.sources);
}

const inStage = (asked, stage) => asked.filter(({ today }) => today.stage === stage);
const drillsOf = (asked) => asked.map(({ drill }) => drill);

test('a newcomer meets four drills at their first level, and later all of them in short runs', async () => {
  const learner = new Learner();
  const first = await learner.session();
  expect(drillsOf(first.slice(0, 12))).toEqual(
    ['count', 'hanging', 'safe', 'threat'].flatMap((drill) => [drill, drill, drill]),
  );
  expect([first[0].level, first[6].chosenLevel, first[12].focus]).toEqual([1, 1, 'myLevel']);

  learner.now += DAY;
  const later = await learner.session(10, true, 15_000);
  expect(new Set(drillsOf(later)).size).toBe(6);
  expect(later.filter(({ drill }) => drill === 'board')).toMatchObject([{ series: 'quadrant' }]);
  expect(drillsOf(later).join()).not.toMatch(/(\b\w+,)\1{3}/);
  expect(learner.state).toMatchObject({ sitting: null, bests: {} });
});

test('a backlog takes half the session, the weak spot a quarter, and the rest of it waits', async () => {
  const learner = new Learner();
  await learner.practise({ drill: 'count' }, false, 40);
  learner.now += DAY;
  const asked = await learner.session();
  expect(['due', 'weakSpot', 'mix'].map((stage) => inStage(asked, stage).length)).toEqual([15, 8, 7]);
  expect((await learner.plan()).summary).toMatchObject({
    answers: 30,
    right: 30,
    mended: 15,
    tomorrow: { misses: 25 },
  });
});

test('the commonest motif of the player’s games is trained in fresh positions, of which some are safe', async () => {
  const learner = new Learner();
  learner.ownCards = { list: async () => ({ entries: [] }), topMotifs: async () => ['hanging'] };
  expect((await learner.plan()).weakSpot).toMatchObject({
    motif: 'hanging',
    advice: expect.stringMatching(/your games/),
  });
  const trained = inStage(await learner.session(15), 'weakSpot');
  expect(new Set(trained.map(({ drill, motif }) => `${drill} ${motif}`))).toEqual(new Set(['safe hanging']));
  const shareOf = (motif) => trained.filter(({ motifs }) => motifs[0] === motif).length / trained.length;
  expect(Math.min(shareOf('hanging'), shareOf(undefined))).toBeGreaterThan(0.25);
});

test('a miss returns at growing intervals until it is well remembered, and sooner if it is missed again', async () => {
  async function daysAsked(missedAgainOn) {
    const [learner, days] = [new Learner(), []];
    const { fen } = await learner.practise({ drill: 'count' }, false);
    for (let day = 1; day < 80; day++) {
      learner.now = NOON + day * DAY - 60 * MINUTE;
      if ((await learner.plan()).due.misses === 0) continue;
      expect(await learner.ask()).toMatchObject({ fen, focus: 'misses', today: { stage: 'due' } });
      learner.answer(days.push(day) !== missedAgainOn);
    }
    expect(learner.progress.retries.count).toMatchObject({ misses: [], scheduled: [] });
    return days.map((day, index) => day - (days[index - 1] ?? 0));
  }
  const [gaps, withLapse] = [await daysAsked(0), await daysAsked(2)];
  expect(gaps).toEqual([1, 2, 6]);
  expect(withLapse.slice(0, 3)).toEqual([1, 2, 1]);
});

test('a whole board’s missed square returns as count the square, unless its position is retired', async () => {
  const learner = new Learner();
  const question = makeBoardQuestion('6k1/8/5n2/3p4/8/8/3Q4/3R2K1 w - - 0 1', false, learner.random);
  const given = { ...answerTo(question, true).counts, h5: { white: 0, black: 0 } };
  const { error } = drillOf({ drill: 'board' }).mark(question, given);
  learner.progress = withAnswered(NO_PROGRESS, { ...question, drill: 'board', given, error, millis: 1, time: NOON });
  learner.now += DAY;
  const again = await learner.ask();
  expect(again).toMatchObject({ drill: 'count', fen: question.fen, squares: { length: 3 } });
  expect(again.squares).toContainEqual(expect.objectContaining({ square: 'h5', black: 1 }));

  learner.retired = retiredAmong([question.fen]);
  expect((await learner.plan()).due.misses).toBe(0);
  expect((await learner.ask()).today.stage).toBe('mix');
});

test('a wrong guess of a result returns with its moves, unless its game is retired at any distance', async () => {
  const learner = new Learner();
  let missed;
  do missed = await learner.practise({ drill: 'result', distance: 10 }, false);
  while (missed.result === 'draw');
  learner.now += DAY;
  const { fen, leadUpFen, leadUp, ending, result, seenAs } = missed;
  expect(await learner.ask()).toMatchObject({ fen, leadUpFen, leadUp, ending, result, distance: 10, focus: 'misses' });

  learner.retired = retiredAmong([seenAs]);
  expect((await learner.plan()).due.misses).toBe(0);
  expect((await learner.ask()).today.stage).toBe('mix');
});

test('an uploaded guess counts without its moves, but returns only with moves that can be played', async () => {
  const learner = new Learner();
  const { fen, leadUpFen, leadUp, ending } = await learner.practise({ drill: 'result' });
  async function dueAfter(moves) {
    const guess = { drill: 'result', fen, distance: 5, result: 'draw', given: 'white', time: NOON, millis: 1 };
    learner.progress = withAnswered(NO_PROGRESS, markAgain({ ...guess, ...moves }));
    return (await learner.plan()).due.misses;
  }
  expect(await dueAfter({ leadUpFen, leadUp, ending })).toBe(1);
  expect(await dueAfter({})).toBe(0);
  expect(await dueAfter({ leadUpFen, leadUp, ending: ending.slice(1) })).toBe(0);
  expect(await dueAfter({ leadUpFen, leadUp: leadUp.slice(1), ending })).toBe(0);
});

test('slow answers do not push a miss off its schedule', async () => {
  const learner = new Learner();
  const { fen } = await learner.practise({ drill: 'count' }, false);
  for (let answers = 1; answers < 400; answers++) {
    const next = await drawQuestion({ drill: 'count', level: 2 }, 'none', learner.sources);
    learner.run({ type: 'Ask', next: { ...next, nonce: 'a' } });
    learner.answer(true, answers % 3 === 0 ? 60_000 : 5_000);
  }
  expect(learner.progress.retries.count.misses.map((miss) => miss.schedule)).toEqual(Array(60).fill(undefined));
  expect(await learner.ask()).toMatchObject({ fen, focus: 'misses' });
});

test('thinking and reading count up to their limits, and another drill’s time does not', async () => {
  const seconds = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 1_500 }));
  const turns = fc.array(fc.tuple(seconds, seconds, fc.boolean()), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(turns, async (steps) => {
    const learner = new Learner();
    let expected = 0;
    for (const [index, [thinking, reading, goesAway]] of steps.entries()) {
      const question = await learner.ask({ minutes: 15 });
      expect(await learner.ask()).toBe(question);
      expect(question.today).toMatchObject({ answers: index, spentMillis: 1_000 * expected });
      learner.answer(true, 1_000 * thinking);
      if (goesAway) await learner.practise({ drill: 'hanging' });
      learner.now += 1_000 * reading;
      expected += Math.min(thinking, 90) + (goesAway ? 0 : Math.min(reading, 60));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a question that was left is asked again on a fresh clock', async () => {
  const learner = new Learner();
  const { fen, squares } = await learner.ask();
  learner.now += 120 * MINUTE;
  expect(await learner.ask()).toMatchObject({ fen, squares, askedAt: learner.now, today: { spentMillis: MINUTE } });
});

test('a session goes on past midnight, shows its summary, and does not take the new day’s place', async () => {
  const learner = new Learner();
  learner.now = NOON + DAY / 2 - 2 * MINUTE;
  expect(await learner.session(5, true, MINUTE)).toHaveLength(5);
  await expect(learner.ask()).rejects.toMatchObject({ reason: 'TODAY_DONE' });
  expect((await learner.plan()).state).toBe('done');
  learner.now += 60 * MINUTE;
  expect((await learner.plan()).state).toBe('ready');
});

test('a drill with nothing to give is passed over, and if none has anything the session waits', async () => {
  const learner = new Learner();
  const refuse = () => Promise.reject(new DrillError('unable', 'POSITIONS_BEING_CHECKED', 'Wait.'));
  learner.take = (pool, purpose) => (purpose === 'hanging pieces' ? takeAny(pool) : refuse());
  await learner.ask();
  expect(learner.answer().drill).toBe('hanging');
  learner.take = refuse;
  await expect(learner.ask()).rejects.toMatchObject({ reason: 'POSITIONS_BEING_CHECKED' });
  expect(await learner.plan()).toMatchObject({ state: 'underWay', place: { answers: 1 } });
});

test.each(['Pacific/Kiritimati', 'Asia/Kathmandu', 'America/New_York'])(
  'a day in %s starts at its first moment',
  (zone) => {
    const dayOf = calendarIn(zone);
    for (let day = dayOf(NOON) - 10; day < dayOf(NOON); day++) {
      const start = startOfDay(day, dayOf);
      expect([dayOf(start - 1), dayOf(start)]).toEqual([day - 1, day]);
    }
  },
);
