import { type Board, type Color, makeSquare, type Square } from 'chessops';

export const SIDES: Record<Color, string> = { white: 'White', black: 'Black' };

/** Such as "the knight on f3". */
export function pieceOn(board: Board, square: Square): string {
  return `the ${board.getRole(square) ?? 'piece'} on ${makeSquare(square)}`;
}

/** Such as "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
