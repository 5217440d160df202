import { controlMap, findKingLines, hangingPieces, isCrowded, positionFromFen } from '@chessdrills/chess';
import { makeSquare, type SquareName } from 'chessops';

export interface SquareControl {
  square: SquareName;
  white: number;
  black: number;
  /** Such as "black knight". */
  piece: string | undefined;
  isPinned: boolean;
  isHanging: boolean;
}

/** What the overlay shows, from a1 to h8. Nothing is said to hang while a king is in check, or on a crowded board. */
export function controlOf(fen: string): SquareControl[] {
  const position = positionFromFen(fen);
  const { board } = position;
  const { pinned } = findKingLines(position);
  const hanging = isCrowded(position) ? undefined : hangingPieces(position);
  return controlMap(position).map((counting, square) => {
    const piece = board.get(square);
    return {
      square: makeSquare(square),
      white: counting.intersect(board.white).size(),
      black: counting.intersect(board.black).size(),
      piece: piece && `${piece.color} ${piece.role}`,
      isPinned: pinned.has(square),
      isHanging: hanging?.has(square) ?? false,
    };
  });
}

export function controlText({ piece, isPinned, isHanging, white, black }: SquareControl): string {
  return [piece, isPinned && 'pinned', isHanging && 'hanging', `White ${white}, Black ${black}`]
    .filter(Boolean)
    .join(', ');
}
