import { pointOf, type Point } from '@chessdrills/content/board/point';
import { makeSquare, type Color, type SquareName } from 'chessops';

export { pointOf, type Point };

/** The step that each arrow key takes. */
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** For a shape that is drawn from the origin along the x axis: what lays it between two squares' centres, and its length. */
export function rayBetween(from: string, to: string, orientation: Color): { transform: string; length: number } {
  const [start, end] = [pointOf(from, orientation), pointOf(to, orientation)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  return {
    transform: `translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
    length: Math.hypot(dx, dy),
  };
}

/** A point off the board gives the nearest square on it. */
export function squareAt({ x, y }: Point, orientation: Color): SquareName {
  const [file, rank] = orientation === 'white' ? [onBoard(x), 7 - onBoard(y)] : [7 - onBoard(x), onBoard(y)];
  return makeSquare(rank * 8 + file);
}

function onBoard(coordinate: number): number {
  return Math.min(7, Math.max(0, Math.floor(coordinate)));
}
