import type { Color } from 'chessops';

/** A square's place on the screen, in squares from the top left. */
export interface Point {
  x: number;
  y: number;
}

const FILES = 'abcdefgh';

export function pointOf(square: string, orientation: Color): Point {
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return orientation === 'white' ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}
