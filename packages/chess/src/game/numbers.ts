import {
  Board,
  type Chess,
  COLORS,
  type NormalMove,
  parseSquare,
  type Piece,
  type Square,
  squareFile,
  type SquareName,
} from 'chessops';
import { castlingSide } from 'chessops/chess';
import { rookCastlesTo } from 'chessops/util';
import { landingSquare } from '../moves/write-move';

/** For each square from a1 to h8, its piece's number: 1 to 16 for White, -1 to -16 for Black, and 0 if it is empty. */
export type PieceNumbers = readonly number[];

export interface NumberedPosition {
  position: Chess;
  numbers: PieceNumbers;
}

export interface NumberedPiece extends Piece {
  number: number;
  square: Square;
}

/** A name, or 0 (a1) to 63 (h8). */
export type SquareGiven = Square | SquareName;

const HOME = Board.default();
const HOME_SQUARES = [...HOME.white];
const PAWNS_FIRST = [...HOME_SQUARES].reverse();

/**
 * Numbers the pieces of a game's first position. White's back rank is 1 to 8 from the a-file and its pawns 9 to 16,
 * and Black's mirror them. A piece away from home takes a free number of its kind, or else a missing pawn's.
 */
export function numberPieces(position: Chess): NumberedPosition {
  const { board } = position;
  const numbers = Array<number>(64).fill(0);
  for (const color of COLORS) {
    const [sign, mirror] = color === 'white' ? [1, 0] : [-1, 56];
    const free = new Set(HOME_SQUARES);
    const isKind = (home: Square, square: Square) => HOME.getRole(home) === board.getRole(square);
    const claims: ((square: Square) => Square | undefined)[] = [
      (square) => [...free].find((home) => isKind(home, square) && home === (square ^ mirror)),
      (square) => [...free].find((home) => isKind(home, square) && squareFile(home) === squareFile(square)),
      (square) => [...free].find((home) => isKind(home, square)),
      () => PAWNS_FIRST.find((home) => free.has(home)),
    ];
    for (const claim of claims) {
      for (const square of board[color]) {
        const home = numbers[square] ? undefined : claim(square);
        if (home === undefined) continue;
        free.delete(home);
        numbers[square] = sign * (home + 1);
      }
    }
  }
  return { position, numbers };
}

/** The position after a legal move, in which every piece keeps its number. The argument is left as it is. */
export function afterMove({ position, numbers }: NumberedPosition, move: NormalMove): NumberedPosition {
  const after = position.clone();
  after.play(move);
  const moved = numbers.map((number, square) => (after.board.occupied.has(square) ? number : 0));
  moved[landingSquare(position, move)] = numbers[move.from] ?? 0;
  const side = castlingSide(position, move);
  const rook = side && position.castles.rook[position.turn][side];
  if (side && rook !== undefined) moved[rookCastlesTo(position.turn, side)] = numbers[rook] ?? 0;
  return { position: after, numbers: moved };
}

/** Undefined for a piece that has been taken, or was never there. */
export function pieceWithNumber({ position, numbers }: NumberedPosition, number: number): NumberedPiece | undefined {
  const square = number === 0 ? -1 : numbers.indexOf(number);
  const piece = square < 0 ? undefined : position.board.get(square);
  return piece && { number, square, color: piece.color, role: piece.role };
}

/** Every piece, White's first, in the order of their numbers. */
export function numberedPieces(numbered: NumberedPosition): NumberedPiece[] {
  return [1, -1].flatMap((sign) => HOME_SQUARES.flatMap((home) => pieceWithNumber(numbered, sign * (home + 1)) ?? []));
}

/** Reads a name in either case, or 0 to 63 as a number or in digits. Anything else gives undefined. */
export function readSquare(given: string | number): Square | undefined {
  const text = String(given).trim().toLowerCase();
  if (!/^\d{1,2}$/.test(text)) return parseSquare(text);
  return Number(text) < 64 ? Number(text) : undefined;
}
