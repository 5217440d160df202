import { decidingMove, findThreat, judgeMove, reviewLine } from '@chessdrills/drills';
import { INITIAL_FEN } from 'chessops/fen';
import { stockfish } from '../../engine/test/stockfish';

const engine = stockfish();
const QUICK = { nodes: 15_000 };
const PATIENCE = 60_000;
const AFTER_QH5 = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3';

describe('judging a move', () => {
  test(
    'a blunder is refuted, and a sound move is not',
    async () => {
      expect(await judgeMove(engine, AFTER_QH5, 'g8f6', QUICK)).toMatchObject({
        engine: expect.stringContaining('Stockfish'),
        move: 'Nf6',
        after: { mate: -1 },
        severity: 'blunder',
        refutation: { line: ['Qxf7#'], motifs: ['mate'] },
      });
      const sound = await judgeMove(engine, AFTER_QH5, 'g6', QUICK);
      expect([sound.severity, sound.refutation]).toEqual(['holds', undefined]);
    },
    PATIENCE,
  );

  test(
    'a win that is passed over is missed, with its arrow before the move',
    async () => {
      const fen = 'rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3';
      const { best, refutation } = await judgeMove(engine, fen, 'Nc3', QUICK);
      expect(best).toBe('Nxg5');
      expect(refutation).toMatchObject({
        line: [],
        motifs: ['missed', 'hanging'],
        arrows: [{ from: 'f3', to: 'g5', ply: -1 }],
      });
    },
    PATIENCE,
  );

  test('an illegal move and an impossible position are refused', async () => {
    await expect(judgeMove(engine, INITIAL_FEN, 'e5')).rejects.toMatchObject({ reason: 'ILLEGAL_MOVE' });
    await expect(judgeMove(engine, '8/8/8/8/8/8/8/8 w', 'e4')).rejects.toMatchObject({ reason: 'INVALID_FEN' });
  });
});

test(
  'a threat is found, but none in a retreat, at the start or in check',
  async () => {
    expect(await findThreat(engine, AFTER_QH5, QUICK)).toMatchObject({ line: ['Qxf7#'], motifs: ['mate'] });
    expect(await findThreat(engine, 'r3k2r/ppp2ppp/2n1bn2/3pq3/3P4/2N1BN2/PPP2PPP/R2Q1RK1 w kq - 0 1')).toBeUndefined();
    expect(await findThreat(engine, INITIAL_FEN, QUICK)).toBeUndefined();
    expect(await findThreat(engine, '4k3/8/8/8/8/8/8/4RK2 b', QUICK)).toBeUndefined();
  },
  PATIENCE,
);

describe('reviewing a line', () => {
  const line = { startFen: AFTER_QH5, moves: ['Nf6', 'Qxf7#'] };

  test(
    'scores every position, finds the mistake and reports its progress',
    async () => {
      const shares = [];
      const review = await reviewLine(engine, line, { onProgress: (share) => shares.push(share) });
      expect(review.evaluations.map(({ chances }) => Math.round(chances) + 0)).toEqual([0, 1, 1]);
      expect(review.mistakes).toMatchObject([{ ply: 1, side: 'black', move: 'Nf6', refutation: { motifs: ['mate'] } }]);
      expect(shares).toEqual(shares.toSorted());
      expect(shares.at(-1)).toBe(1);
    },
    PATIENCE,
  );

  test(
    'stops when it is aborted',
    async () => {
      const stop = new AbortController();
      const review = reviewLine(engine, line, { signal: stop.signal, onProgress: () => stop.abort() });
      await expect(review).rejects.toMatchObject({ name: 'AbortError' });
    },
    PATIENCE,
  );
});

// White moves first, and the chances are White's. The last column is the deciding ply, or why there is none.
test.each([
  ['the mistake that the loser never recovered from', [0, 0, 0.6, 0, 0.7, 0.7, 1], 'white', 4],
  ['the mistake that gave up the win', [0.7, 0.7, 0.7, 0, 0], 'draw', 3],
  ['what came before the line', [-0.6, -0.6, -0.6, -1], 'black', 'earlier'],
  ['small steps', [0, 0.1, 0.25, 0.4, 0.55], 'white', 'gradual'],
  ['nothing, if it stayed level', [0, 0.1, 0], 'draw', 'level'],
  ['something off the board', [0, 0, 0.8], 'black', 'offBoard'],
])('a game is decided by %s', (_, chances, result, expected) => {
  const moves = chances.slice(1).map((after, index) => ({
    ply: index + 1,
    side: index % 2 ? 'black' : 'white',
    drop: (chances[index] - after) * (index % 2 ? -1 : 1),
  }));
  const review = {
    evaluations: chances.map((each) => ({ chances: each })),
    mistakes: moves.filter(({ drop }) => drop >= 0.2),
  };
  const decision = decidingMove(review, result);
  expect(decision.mistake?.ply ?? decision.kind).toBe(expected);
});
