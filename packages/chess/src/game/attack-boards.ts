import { attacks, type Chess, type Color, type Square, SquareSet } from 'chessops';
import { landingSquare } from '../moves/write-move';
import {
  type NumberedPiece,
  numberedPieces,
  type NumberedPosition,
  pieceWithNumber,
  readSquare,
  type SquareGiven,
} from './numbers';

/** An 8×8 board, rank by rank from a1 to h8. Each square holds the sum of 2^|number| over some of a colour's pieces. */
export type SumBoard = number[];

type Reach = (position: Chess, piece: NumberedPiece) => SquareSet;

/** A piece attacks up to and including the first piece in its way, of either colour, even while it is pinned. */
const attacked: Reach = ({ board }, piece) => attacks(piece, piece.square, board.occupied);

/** The side that is not to move is taken as if it were, without en passant. Castling is the king's two steps. */
const reachable: Reach = (position, { color, square: from }) => {
  const given = position.clone();
  if (color !== position.turn) Object.assign(given, { turn: color, epSquare: undefined });
  let squares = SquareSet.empty();
  for (const to of given.dests(from).diff(given.board.king)) squares = squares.with(landingSquare(given, { from, to }));
  return squares;
};

export function attackBoard(numbered: NumberedPosition, color: Color): SumBoard {
  return sumBoard(numbered, color, attacked);
}

export function moveBoard(numbered: NumberedPosition, color: Color): SumBoard {
  return sumBoard(numbered, color, reachable);
}

/** A colour's pieces that attack a square, in the order of their numbers. */
export function attackersOf(numbered: NumberedPosition, color: Color, square: SquareGiven): NumberedPiece[] {
  return piecesReaching(numbered, color, square, attacked);
}

/** A colour's pieces that can legally move to a square, in the order of their numbers. */
export function moversTo(numbered: NumberedPosition, color: Color, square: SquareGiven): NumberedPiece[] {
  return piecesReaching(numbered, color, square, reachable);
}

/** The squares that the piece with a number attacks: none, if it is not on the board. */
export function squaresAttackedBy(numbered: NumberedPosition, number: number): Square[] {
  const piece = pieceWithNumber(numbered, number);
  return piece ? [...attacked(numbered.position, piece)] : [];
}

function sumBoard(numbered: NumberedPosition, color: Color, reach: Reach): SumBoard {
  const sums = Array<number>(64).fill(0);
  for (const piece of army(numbered, color)) {
    for (const square of reach(numbered.position, piece)) {
      sums[square] = (sums[square] ?? 0) + 2 ** Math.abs(piece.number);
    }
  }
  return sums;
}

function piecesReaching(numbered: NumberedPosition, color: Color, given: SquareGiven, reach: Reach): NumberedPiece[] {
  const square = readSquare(given);
  if (square === undefined) throw new RangeError(`${given} is not a square: give a1 to h8, or 0 to 63`);
  return army(numbered, color).filter((piece) => reach(numbered.position, piece).has(square));
}

function army(numbered: NumberedPosition, color: Color): NumberedPiece[] {
  return numberedPieces(numbered).filter((piece) => piece.color === color);
}
