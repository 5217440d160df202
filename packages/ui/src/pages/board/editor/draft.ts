import { readFen } from '@chessdrills/chess';
import {
  type Board,
  type Color,
  makeSquare,
  opposite,
  parseSquare,
  type Piece,
  type SquareName,
  SquareSet,
} from 'chessops';
import { makeBoardFen, makeFen, parseBoardFen, parseFen } from 'chessops/fen';

/** A position in the editor, which need not be legal. */
export interface Draft {
  /** A FEN's first field. */
  placement: string;
  turn: Color;
  /** As ticked. A right only reaches the FEN while its king and rook are at home. */
  castling: string;
  enPassant: string;
}

export const CASTLINGS = [
  { letter: 'K', label: 'White O-O', color: 'white', king: 4, rook: 7 },
  { letter: 'Q', label: 'White O-O-O', color: 'white', king: 4, rook: 0 },
  { letter: 'k', label: 'Black O-O', color: 'black', king: 60, rook: 63 },
  { letter: 'q', label: 'Black O-O-O', color: 'black', king: 60, rook: 56 },
] as const;

export function draftOf(fen: string): Draft {
  const [placement = '', turn, castling = '-', enPassant = '-'] = fen.split(' ');
  return { placement, turn: turn === 'b' ? 'black' : 'white', castling, enPassant };
}

/** Any FEN of a standard board, as the editor is the place to mend one that is not legal. */
export function readDraft(fen: string): { draft: Draft } | { error: string } {
  const reading = readFen(fen);
  if ('position' in reading) return { draft: draftOf(makeFen(reading.position.toSetup())) };
  const setup = parseFen(fen.trim());
  const isStandard = setup.isOk && !setup.value.pockets && setup.value.board.promoted.isEmpty();
  return isStandard ? { draft: draftOf(makeFen(setup.value)) } : reading;
}

export function boardOf({ placement }: Draft): Board {
  return parseBoardFen(placement).unwrap();
}

export function pieceAt(draft: Draft, square: SquareName): Piece | undefined {
  return boardOf(draft).get(parseSquare(square));
}

/** No piece empties the square. */
export function withPiece(draft: Draft, square: SquareName, piece?: Piece): Draft {
  const board = boardOf(draft);
  if (piece) board.set(parseSquare(square), piece);
  else board.take(parseSquare(square));
  return { ...draft, placement: makeBoardFen(board) };
}

/** The letters of the castlings whose king and rook are at home. */
export function castlingChoices(draft: Draft): string[] {
  const board = boardOf(draft);
  return CASTLINGS.filter(
    ({ color, king, rook }) => board.pieces(color, 'king').has(king) && board.pieces(color, 'rook').has(rook),
  ).map(({ letter }) => letter);
}

/** The squares that a pawn may just have passed over, with an enemy pawn beside it. */
export function enPassantChoices(draft: Draft): SquareName[] {
  const board = boardOf(draft);
  const [rank, back] = draft.turn === 'white' ? [4, 8] : [3, -8];
  const pawns = (color: Color) => board.pieces(color, 'pawn').intersect(SquareSet.fromRank(rank));
  return [...pawns(opposite(draft.turn))]
    .filter((at) => !board.has(at + back) && !board.has(at + 2 * back))
    .filter((at) => pawns(draft.turn).has(at - 1) || pawns(draft.turn).has(at + 1))
    .map((at) => makeSquare(at + back));
}

export function draftFen(draft: Draft): string {
  const castling = castlingChoices(draft).filter((letter) => draft.castling.includes(letter));
  const enPassant = enPassantChoices(draft).find((square) => square === draft.enPassant);
  return `${draft.placement} ${draft.turn.charAt(0)} ${castling.join('') || '-'} ${enPassant ?? '-'} 0 1`;
}
