import { DRILLS, pointsFor, RESULTS, seededRandom } from '@chessdrills/drills';
import { INITIAL_FEN } from 'chessops/fen';

test('always guessing one result earns less than 0.75 a question, and a draw earns least', async () => {
  const random = seededRandom(1);
  const game = { startFen: INITIAL_FEN, moves: 'Nf3 Nf6 Ng1 Ng8 '.repeat(10).trim().split(' ') };
  const kinds = [];
  const take = async ({ shares }) => (kinds.push(...Object.keys(shares)), { game, kind: kinds.at(-1), source: {} });
  const results = [];
  for (let count = 0; count < 1_500; count++) results.push((await DRILLS.result.ask({}, { take, random })).result);

  expect(kinds).toEqual(results.map((drawn) => ({ white: 'whiteWins', draw: 'drawn', black: 'blackWins' })[drawn]));
  const [white, draw, black] = RESULTS.map(
    (given) => results.reduce((sum, actual) => sum + pointsFor(actual, given), 0) / results.length,
  );
  expect(Math.max(white, black)).toBeLessThan(0.75);
  expect(draw).toBeLessThan(Math.min(white, black) - 0.2);
});
