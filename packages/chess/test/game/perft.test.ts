import { Chess as Referee } from 'chess.js';
import { makeSquare } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import fc from 'fast-check';
import { allMoves, type GameTree, nodeOf, numberedPieces, pieceWithNumber, play, redo, undo } from '../../src';
import { from, KIWIPETE, now, PROMOTIONS } from './games';

/** Each move is made from what undoing the one before left. */
function perft(start: GameTree, depth: number): number {
  const moves = allMoves(now(start).position);
  if (depth === 1) return moves.length;
  let game = start;
  let count = 0;
  for (const move of moves) {
    game = play(game, move);
    count += perft(game, depth - 1);
    game = undo(game);
  }
  return count;
}

// The six positions of the Chess Programming Wiki's "Perft Results".
test.each([
  [INITIAL_FEN, 4, 197_281],
  [KIWIPETE, 3, 97_862],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 4, 43_238],
  [PROMOTIONS, 3, 9_467],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 3, 62_379],
  ['r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10', 3, 89_890],
])('perft of %s to depth %i is %i', (fen, depth, count) => {
  expect(perft(from(fen), depth)).toBe(count);
});

test('over random games, pieces keep their numbers, and undo and redo restore every position exactly', () => {
  const choices = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  const property = fc.property(fc.constantFrom(INITIAL_FEN, KIWIPETE, PROMOTIONS), choices, (fen, picks) => {
    const referee = new Referee(fen);
    const snapshot = (game: GameTree) => JSON.stringify([nodeOf(game).fen, numberedPieces(now(game))]);
    let game = from(fen);
    const seen = [snapshot(game)];
    for (const pick of picks) {
      const before = now(game);
      const moves = allMoves(before.position);
      const move = moves[pick % moves.length];
      if (!move) break;
      game = play(game, move);
      const { played, captured } = nodeOf(game);
      const made = referee.move(played.san, { strict: true });
      expect([nodeOf(game).fen, played.uci, Boolean(captured)]).toEqual([made.after, made.lan, Boolean(made.captured)]);

      const pieces = numberedPieces(now(game));
      expect(pieces).toHaveLength(now(game).position.board.occupied.size());
      const changed = pieces.filter(({ number, square }) => pieceWithNumber(before, number).square !== square);
      expect(changed).toHaveLength(played.san.startsWith('O-O') ? 2 : 1);
      expect(makeSquare(pieceWithNumber(now(game), before.numbers[move.from]).square)).toBe(made.to);
      seen.push(snapshot(game));
    }
    for (const expected of seen.slice(0, -1).reverse()) expect(snapshot((game = undo(game)))).toBe(expected);
    for (const expected of seen.slice(1)) expect(snapshot((game = redo(game)))).toBe(expected);
  });
  fc.assert(property, { seed: 8, numRuns: 15 });
});
