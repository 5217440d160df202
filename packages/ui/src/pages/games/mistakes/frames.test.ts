import { pictureOf, refutationFrames } from './frames';

const arrow = (kind: string, from: string, to: string, ply = 0) => ({ kind, from, to, ply });
const fen = 'r3k3/7p/8/1N6/8/8/8/4K3 b - - 0 30';
const fork = {
  fen,
  move: 'h6',
  motifs: ['fork'],
  refutation: ['Nc7+', 'Kd7', 'Nxa8'],
  arrows: [arrow('move', 'b5', 'c7'), arrow('attack', 'c7', 'a8', 1), arrow('move', 'e8', 'd7', 1)],
};

test('one picture has the move played, the reply, and what the reply would attack', () => {
  expect(pictureOf(fork)).toMatchObject({
    move: ['h7', 'h6'],
    arrows: [arrow('move', 'b5', 'c7'), arrow('attack', 'c7', 'a8')],
  });
});

test('each move of the refutation has its own arrows', () => {
  expect(refutationFrames(fork).map(({ name, arrows }) => [name, arrows.length])).toEqual([
    ['31. Nc7+', 2],
    ['31… Kd7', 0],
    ['32. Nxa8', 0],
  ]);
});

test('a missed win is drawn before the move', () => {
  const missed = { ...fork, motifs: ['missed'], refutation: [], arrows: [arrow('move', 'a8', 'a1', -1)] };
  expect(pictureOf(missed)).toMatchObject({ fen, drawn: 'h6', arrows: [arrow('move', 'a8', 'a1')] });
});
