import { DRILLS, difficultyOf, questionIdentity, questionKey, RATED_DRILLS, RATING_FLOOR } from '../src';
import { answersInHistory, historyBody, isKeptInHistory, seededRandom, UNCALIBRATED, withRated } from '../src';
import { shownRating } from '../src/ratings/glicko';
import { calibrationFrom, correlation, mean, play, population, questionBank } from './rating-simulation';

const banks = {};
beforeAll(async () => {
  for (const drill of RATED_DRILLS) banks[drill] = await questionBank(drill, 1);
});

/** Whether the best answer that can be given without looking is right. */
const BLIND = {
  count: ({ squares }) => squares.every(({ white, black }) => white === 1 && black === 1),
  board: (question) => DRILLS.board.rating.isRight(question, {}),
  hanging: ({ hanging }) => hanging.length === 0,
  result: ({ result }) => result === 'draw',
  safe: ({ punishments }) => punishments.length === 0,
  threat: ({ punishments }) => punishments.length === 0,
};

describe.each(['count', 'safe'])('a simulation of 200 players of known skill in %s', (drill) => {
  let players;
  beforeAll(async () => (players = await population(banks[drill], { players: 200, answers: 100, seed: 2 })));

  test('after 100 answers each, ratings correlate with skill at 0.9 or better', () => {
    expect(correlation(players.map(({ skill, rating }) => [skill, rating]))).toBeGreaterThanOrEqual(0.9);
  });

  test('after 30 answers, the weaker and the stronger half each get 70 to 80% right', () => {
    const bySkill = players.toSorted((a, b) => a.skill - b.skill);
    for (const half of [bySkill.slice(0, 100), bySkill.slice(100)]) {
      const right = mean(half.flatMap(({ played }) => played.slice(30).map((attempt) => Number(attempt.right))));
      expect(right).toBeGreaterThan(0.7);
      expect(right).toBeLessThan(0.8);
    }
  });

  test('nine in ten stop being provisional after 10 to 30 answers', () => {
    const taken = players.map(({ played }) => played.findIndex(({ before }) => !shownRating(before).provisional));
    expect(mean(taken.map((answers) => Number(answers >= 10 && answers <= 30)))).toBeGreaterThanOrEqual(0.9);
  });

  test('calibration brings the difficulties nearer to the truth', () => {
    const errorWith = (calibration) =>
      Math.sqrt(mean(banks[drill].questions.map((each) => (difficultyOf(each, calibration) - each.truth) ** 2)));
    expect(errorWith(calibrationFrom(players))).toBeLessThan(0.85 * errorWith(UNCALIBRATED));
  });
});

describe.each(RATED_DRILLS)('%s', (drill) => {
  test('a simulated blind guesser ends at the floor', async () => {
    const { rating } = await play(banks[drill], BLIND[drill], 150, seededRandom(3));
    expect(rating).toBeLessThan(RATING_FLOOR + 50);
  });

  test('a strong player gets harder questions than a weak one, and the same blind answer is right as often', async () => {
    const asked = async (isRight) =>
      (await play(banks[drill], () => isRight, 400, seededRandom(4))).played.map(({ answer }) => answer);
    const [weak, strong] = [await asked(false), await asked(true)];
    const gap = (of) => mean(strong.map(of)) - mean(weak.map(of));
    expect(gap(({ difficulty }) => difficulty)).toBeGreaterThan(400);
    expect(Math.abs(gap((question) => Number(BLIND[drill](question))))).toBeLessThan(0.1);
  });
});

test('a question keeps its identity whatever its move counters and the order of its squares', () => {
  const [question] = banks.count.questions;
  const again = { ...question, fen: question.fen.replace(/ 0 1$/, ' 7 30'), squares: question.squares.toReversed() };
  expect(questionKey(again)).toBe(questionKey(question));
  expect(questionKey({ ...question, squares: question.squares.slice(1) })).not.toBe(questionKey(question));
  const all = Object.values(banks).flatMap(({ questions }) => questions);
  expect(new Set(all.map(questionKey)).size).toBe(new Set(all.map(questionIdentity)).size);
});

test('a retry, a card, a given position and a timeout are not rated', () => {
  const answer = { ...banks.safe.questions[0], given: { safe: false }, error: 1, timedOut: false };
  const unrated = [{ focus: 'misses' }, { focus: 'cards' }, { focus: 'position' }, { timedOut: true }];
  for (const change of unrated) expect(withRated({}, { ...answer, ...change })).toEqual({});
  expect(withRated({}, answer).safe.rating).toBeLessThan(1_000);
});

test('a long history is thinned, and keeps its first and latest ratings', () => {
  const past = Array.from({ length: 500 }, (_, n) => ({
    drill: 'safe',
    answers: n,
    time: n,
    rating: n,
    deviation: 60,
  }));
  const [{ points }] = historyBody([past.at(-1), ...past]).drills;
  expect([points.length, points[0].rating, points.at(-1).rating]).toEqual([80, 0, 499]);
});

test.each([1, 4, 5, 400, 2_003])('the server reads just the points of a history of %i answers', (latest) => {
  const all = Array.from({ length: latest }, (_, n) => ({ drill: 'safe', answers: n + 1, time: n, rating: n + 1 }));
  const [{ points }] = historyBody([...all.filter(isKeptInHistory), all.at(-1)]).drills;
  expect(answersInHistory(latest)).toEqual(points.map(({ rating }) => rating));
});
