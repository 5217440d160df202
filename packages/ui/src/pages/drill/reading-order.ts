import type { Color } from 'chessops';
import { pointOf } from '../../board/geometry';

/** Squares as they lie on the screen: left to right, then down. */
export function inReadingOrder<T extends string>(squares: readonly T[], orientation: Color): T[] {
  const place = (square: T) => {
    const { x, y } = pointOf(square, orientation);
    return y * 8 + x;
  };
  return squares.toSorted((a, b) => place(a) - place(b));
}

/** Where an arrow key leads among squares in reading order. Undefined for another key, and at the edge. */
export function neighbour<T extends string>(squares: readonly T[], from: T, key: string, orientation: Color) {
  if (key === 'ArrowLeft' || key === 'ArrowRight')
    return squares[squares.indexOf(from) + (key === 'ArrowLeft' ? -1 : 1)];
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const origin = pointOf(from, orientation);
  const ahead = squares.flatMap((square) => {
    const { x, y } = pointOf(square, orientation);
    const rows = key === 'ArrowUp' ? origin.y - y : y - origin.y;
    // Straight over a gap, such as a king, rather than aside.
    return rows > 0 ? { square, distance: rows + 1.5 * Math.abs(x - origin.x) } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.square;
}
