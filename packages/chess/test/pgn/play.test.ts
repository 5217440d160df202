import { allMoves, positionFromFen } from '@chessdrills/chess';
import { INITIAL_FEN } from 'chessops/fen';
import fc from 'fast-check';
import { play } from '../../src/pgn/rules/play';

// Rooks that move or are taken at home, en passant and promotions are all close.
const starts = fc.constantFrom(
  INITIAL_FEN,
  'r3k2r/1b4b1/8/2pP4/8/8/1B4B1/R3K2R w KQkq c6 7 20',
  'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1',
);

test('the reader’s own move leaves the position that chessops would', () =>
  fc.assert(
    fc.property(starts, fc.array(fc.nat(), { maxLength: 80, size: 'max' }), (fen, choices) => {
      const [ours, theirs] = [fen, fen].map(positionFromFen);
      for (const choice of choices) {
        const moves = allMoves(theirs);
        if (moves.length === 0) break;
        play(ours, moves[choice % moves.length]);
        theirs.play(moves[choice % moves.length]);
        expect(JSON.stringify(ours)).toBe(JSON.stringify(theirs));
      }
    }),
    { seed: 1862, numRuns: 200 },
  ));
