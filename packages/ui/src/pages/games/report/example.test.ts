import { exampleAmong } from './example';

const missed = (move: string, moves: number) => ({
  mistake: { fen: 'any', move, refutation: [], betterLine: Array(moves) },
});
const [slow, quick, other] = [missed('b3', 3), missed('c3', 1), missed('a3', 2)];

test('the example is the plainest mistake, unless the one on screen still fits', () => {
  expect(exampleAmong([slow, quick])).toBe(quick);
  expect(exampleAmong([quick, slow], slow)).toBe(slow);
  expect(exampleAmong([slow, quick], other)).toBe(quick);
});
