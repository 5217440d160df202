import { allMoves, positionFromFen } from '@chessdrills/chess';
import { COLORS, parseSquare } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import { makeSan, parseSan } from 'chessops/san';
import fc from 'fast-check';
import { attackersAmong, isCheck } from '../../src/moves/attackers';
import { parseWrittenMove } from '../../src/pgn/notation/moves';
import { findMove } from '../../src/pgn/rules/find-move';
import { play } from '../../src/pgn/rules/play';
import { writeAndPlay } from '../../src/pgn/rules/write-san';

// Rooks that move or are taken at home, en passant and promotions are all close.
const starts = fc.constantFrom(
  INITIAL_FEN,
  'r3k2r/1b4b1/8/2pP4/8/8/1B4B1/R3K2R w KQkq c6 7 20',
  'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1',
  'r3k2r/8/1q3n2/8/2Q2Q2/1N3N2/8/R3K2R b KQkq - 0 1',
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

/** Checks every position of random games. */
const inEveryPosition = (numRuns, check) =>
  fc.assert(
    fc.property(starts, fc.array(fc.nat(), { maxLength: 40, size: 'max' }), (fen, choices) => {
      const position = positionFromFen(fen);
      for (const choice of choices) {
        const moves = allMoves(position);
        check(position, moves);
        if (moves.length > 0) position.play(moves[choice % moves.length]);
      }
    }),
    { seed: 1862, numRuns },
  );

const SQUARES = [...Array(64).keys()];

test('attackers and checks are those that chessops finds', () =>
  inEveryPosition(30, (position) => {
    const { board } = position;
    const on = (find) => COLORS.flatMap((color) => SQUARES.map((square) => [...find(square, color)].join())).join(' ');
    expect(on((square, color) => attackersAmong(board[color], color, square, board, board.occupied))).toBe(
      on((square, color) => position.kingAttackers(square, color, board.occupied)),
    );
    expect(isCheck(position)).toBe(position.isCheck());
  }));

test('every legal move is written as chessops writes it', () =>
  inEveryPosition(60, (position, moves) =>
    expect(moves.map((move) => writeAndPlay(position.clone(), move))).toEqual(
      moves.map((move) => makeSan(position, move)),
    ),
  ));

test('short SAN is the move that chessops reads, or none if it is illegal or ambiguous', () => {
  const names = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));
  const sans = ['O-O', 'O-O-O', ...['', ...'NBRQK'].flatMap((piece) => names.map((name) => piece + name))];
  inEveryPosition(40, (position) => {
    const ours = (san) => findMove(position, parseWrittenMove(san), { isEnglish: true, isLowerCase: false });
    // chessops also takes the king's move onto its own rook for castling.
    const theirs = (san) =>
      !(san[0] === 'K' && position.board[position.turn].has(parseSquare(san.slice(1)))) && parseSan(position, san);
    const all = (read) => sans.map(read).map((move) => (move?.to === undefined ? '' : `${move.from}-${move.to}`));
    expect(all(ours).join()).toBe(all(theirs).join());
  });
});
