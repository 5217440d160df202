import { DEFAULT_RULES, personalBests, RULES_VERSION } from '@chessdrills/drills';
import fc from 'fast-check';
import { decide } from '../src/domain/decide';
import { describe } from '../src/domain/describe';
import { MOST_STRIKES } from '../src/domain/moderation';
import { evolve, NEW_PLAYER } from '../src/domain/player';

const drawn = {
  drill: 'count',
  fen: '6k1/8/5n2/3p4/8/8/3Q4/3R2K1 w - - 0 1',
  squares: [{ square: 'd5', white: 2, black: 1, ideas: ['direct', 'xray'] }],
  source: { libraryId: 'library', game: 1, ply: 40 },
};
const RIGHT = { d5: { white: 2, black: 1 } };

/** A player whose commands are decided and applied in turn. */
class Story {
  player = NEW_PLAYER;
  now = 1_000;

  do(command, after = 0) {
    this.now += after;
    const events = decide(this.player, { now: this.now, outage: false, ...command });
    if (!events.refused) this.player = events.reduce(evolve, this.player);
    return events;
  }

  ask(lists = 'both', more = {}, after = 0) {
    const next = {
      drawn,
      kind: { lists, level: lists === 'none' ? 1 : null },
      channel: 'web',
      nonce: 'n',
      newSitting: false,
      ...more,
    };
    return this.do({ type: 'Ask', next }, after);
  }

  answer(after, { counts = RIGHT, ...more } = {}) {
    return this.do({ type: 'Answer', questionId: this.player.open?.id, answer: { counts }, ...more }, after);
  }

  outcome(after, lists = 'both', more = {}) {
    this.ask(lists);
    return this.answer(after, more)[0].data.outcome;
  }
}

test('a question and its answer are these events', () => {
  const story = new Story();
  const question = {
    ...drawn,
    id: '1-n',
    lists: 'blitz',
    level: null,
    askedAt: 1_000,
    channel: 'web',
    rulesVersion: RULES_VERSION,
  };
  expect(story.ask('blitz')).toEqual([{ type: 'QuestionAsked', data: { question, startsOver: false } }]);
  const given = { d5: { white: 0, black: 2 } };
  const sitting = { lists: 'blitz', level: null, errors: [3], millis: 2_500, ratingChange: -175 };
  const playerRating = { rating: 825, change: -175, deviation: 292, provisional: true };
  expect(story.answer(2_500, { counts: given })).toEqual([
    {
      type: 'QuestionClosed',
      data: { question, outcome: 'answered', given, error: 3, millis: 2_500, sitting, summary: null, playerRating },
    },
  ]);
});

test.each([
  [119_999, 'both', 'answered'],
  [120_000, 'both', 'forgiven'],
  [0, 'both', 'void'],
  [-5, 'both', 'void'],
  [900_000, 'none', 'answered'],
])('an answer after %i ms for %s is %s', (millis, lists, outcome) => {
  expect(new Story().outcome(millis, lists)).toBe(outcome);
});

test.each([
  [48, 'timedOut'],
  [49, 'forgiven'],
])('a timeout %i ranked questions after a forgiven one is %s, whatever else is played', (between, outcome) => {
  const story = new Story();
  story.outcome(120_000);
  for (let count = 0; count < between; count++) {
    story.outcome(1_000);
    story.outcome(1_000, 'none');
    story.outcome(1_000, 'both', { outage: true });
    story.do({ type: 'Reset', lists: 'both' });
  }
  expect(story.outcome(120_000)).toBe(outcome);
});

test('neither list earns the other a forgiven timeout, and the two never have one each in a row', () => {
  const story = new Story();
  expect([story.outcome(120_000, 'normal'), story.outcome(120_000, 'blitz')]).toEqual(['forgiven', 'timedOut']);
  for (let count = 0; count < 60; count++) story.outcome(1_000, 'blitz');
  expect([story.outcome(120_000, 'normal'), story.outcome(120_000, 'blitz')]).toEqual(['timedOut', 'forgiven']);
});

test('an outage does not use up the forgiven timeout', () => {
  const story = new Story();
  expect(story.outcome(200_000, 'both', { outage: true })).toBe('void');
  expect(story.outcome(200_000)).toBe('forgiven');
});

test('a reset first scores the open ranked question', () => {
  const story = new Story();
  story.outcome(120_000);
  story.ask();
  expect(story.do({ type: 'Reset', lists: 'normal' }, 5_000)).toMatchObject([
    { type: 'QuestionClosed', data: { outcome: 'timedOut', millis: 120_000, error: 3, question: { lists: 'both' } } },
    { type: 'RecordReset', data: { lists: 'normal' } },
  ]);
});

test.each([
  ['normal', 'blitz', { lists: 'normal', errors: [0] }],
  ['both', 'blitz', { lists: 'normal', errors: [0] }],
  ['none', 'both', { lists: 'none', errors: [0] }],
  ['blitz', 'blitz', null],
  ['normal', 'both', null],
])('an unfinished sitting for %s, after a reset of %s, is %j', (lists, reset, sitting) => {
  const story = new Story();
  story.outcome(1_000, lists);
  story.do({ type: 'Reset', lists: reset });
  expect(story.player).toMatchObject({ sitting });
});

test('a reset leaves alone a question that is open for the other list', () => {
  const story = new Story();
  story.ask('normal');
  expect(story.do({ type: 'Reset', lists: 'blitz' })).toEqual([
    { type: 'RecordReset', data: { lists: 'blitz', underRule: true } },
  ]);
  expect(story.answer(1_000)).toMatchObject([{ data: { outcome: 'answered' } }]);
});

test('a sitting on the weak spot takes its idea from its first question', () => {
  const story = new Story();
  story.ask('none', { drawn: { ...drawn, idea: 'xray' }, kind: { lists: 'none', level: null, focus: 'weakSpot' } });
  story.answer(1_000);
  expect(story.player.sitting.idea).toBe('xray');
});

test('asking after the deadline closes the old question, and the new id names its own version', () => {
  const story = new Story();
  story.ask();
  expect(story.do({ type: 'TimeOut' }, 119_999)).toEqual([]);
  expect(story.ask('both', {}, 1)).toMatchObject([{ type: 'QuestionClosed' }, { data: { question: { id: '3-n' } } }]);
});

test('a sitting goes on until one of another kind is answered, or a new one is asked for', () => {
  const story = new Story();
  const place = (lists, more?) => (story.ask(lists, more), story.answer(1_000)[0].data.sitting.errors.length);
  expect([place('blitz'), place('blitz')]).toEqual([1, 2]);
  story.ask('none');
  const kind = { lists: 'none', level: 2 };
  expect([place('blitz'), place('none'), place('none'), place('none', { kind })]).toEqual([3, 1, 2, 1]);
  expect(place('none', { kind, newSitting: true })).toBe(1);
});

test('the state stays small however long the play', () => {
  const story = new Story();
  for (let count = 0; count < 1_500; count++) story.outcome(1_000);
  expect(story.player.recent).toHaveLength(1_000);
  expect(JSON.stringify(story.player).length).toBeLessThan(12_000);
});

test('in any play, each ranked question is closed once, before the next is asked', () => {
  const wait = fc.constantFrom(0, 1, 60_000, 130_000);
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('both', 'blitz', 'none'), wait).map(
      ([lists, after]) =>
        (story) =>
          story.ask(lists, {}, after),
    ),
    fc.tuple(wait, fc.boolean()).map(
      ([after, outage]) =>
        (story) =>
          story.answer(after, { outage, questionId: story.player.open?.id ?? '1-x' }),
    ),
    wait.map((after) => (story) => story.do({ type: 'TimeOut' }, after)),
    wait.map((after) => (story) => story.do({ type: 'Reset', lists: 'blitz' }, after)),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const story = new Story();
    let open;
    for (const { type, data } of steps.flatMap((take) => take(story))) {
      if (type === 'QuestionClosed') {
        expect(data.question).toBe(open);
        open = undefined;
      } else {
        expect(open?.lists ?? 'none').toBe('none');
        open = data.question ?? open;
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test('the personal best is the best sitting under the penalty of the day', () => {
  const story = new Story();
  const withPenalty = (penaltyMillis) => ({ ...DEFAULT_RULES, normal: { ...DEFAULT_RULES.normal, penaltyMillis } });
  const sitting = (millis, error, rules?) => {
    const counts = { d5: { white: 2 + error, black: 1 } };
    const play = () => (story.ask('normal'), story.answer(millis, { counts, rules })[0].data.summary);
    return Array.from({ length: 10 }, play).at(-1).scores;
  };
  sitting(4_000, 1);
  expect(sitting(20_000, 0)).toEqual([{ category: 'normal', efficiency: 20, previousBest: 34 }]);
  expect(sitting(21_000, 1, withPenalty(2_000))).toEqual([{ category: 'normal', efficiency: 23, previousBest: 6 }]);
  expect(personalBests(story.player.bests, withPenalty(60_000))).toEqual({ normal: 20 });
  expect(story.player.bests.normal).toHaveLength(2);
});

test('a strike is undone once, and only so many stand at a time', () => {
  const story = new Story();
  const strike = { type: 'Strike', strike: { ranges: [{ first: 2, last: 2 }], answers: 1 } };
  story.outcome(1_000);
  for (let count = 0; count < MOST_STRIKES; count++) story.do(strike);
  expect(story.do(strike)).toEqual({ refused: 'TOO_MANY_STRIKES' });
  const undo = (strikeVersion) => story.do({ type: 'UndoStrike', strikeVersion });
  expect(undo(3)).toEqual([{ type: 'StrikeUndone', data: { strikeVersion: 3 } }]);
  expect([undo(3), undo(2)]).toEqual([{ refused: 'STRIKE_NOT_FOUND' }, { refused: 'STRIKE_NOT_FOUND' }]);
  expect(story.do(strike)).toEqual([{ type: 'AnswersStruck', data: { ...strike.strike, includesGuesses: true } }]);
});

test('nothing follows the tombstone, and the state keeps nothing of the player', () => {
  const story = new Story();
  story.outcome(1_000);
  story.ask();
  expect(story.do({ type: 'Erase' })).toEqual([{ type: 'PlayerErased', data: {} }]);
  expect(story.player).toEqual({ ...NEW_PLAYER, version: 4, erased: true });
  expect([story.do({ type: 'Erase' }), story.do({ type: 'TimeOut' }, 200_000)]).toEqual([[], []]);
  for (const refused of [story.ask(), story.do({ type: 'SetListing', unlisted: true })]) {
    expect(refused).toEqual({ refused: 'ACCOUNT_DELETED' });
  }
});

test('an answer is described, and the question that holds its solution is not', () => {
  const story = new Story();
  expect([...story.ask('blitz'), ...story.answer(2_500)].map(describe)).toEqual([
    undefined,
    'Answered a question for the blitz list in 2.5 s, with no error',
  ]);
});
