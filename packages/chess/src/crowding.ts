import { SquareSet, type Position, type Square } from 'chessops';

/**
 * An exchange is searched in every order of its captures, so each further piece multiplies the time. No game comes near
 * this many, but a made-up position can hold twice as many, which would take hours.
 */
const MOST_CAPTURERS = 14;

/** Whether any piece could be fought over by too many others to find out if it hangs. */
export function isCrowded(position: Position): boolean {
  const { occupied, king } = position.board;
  return [...occupied.diff(king)].some((square) => isCrowdedOn(position, square));
}

export function isCrowdedOn(position: Position, square: Square): boolean {
  return capturersOn(position, square).size() > MOST_CAPTURERS;
}

/** Those that attack the square, and those that come to as the pieces in front of them leave. */
function capturersOn(position: Position, square: Square): SquareSet {
  let found = SquareSet.empty();
  for (;;) {
    const left = position.board.occupied.diff(found);
    const [white, black] = [
      position.kingAttackers(square, 'white', left),
      position.kingAttackers(square, 'black', left),
    ];
    const next = white.union(black).intersect(left);
    if (next.isEmpty()) return found;
    found = found.union(next);
  }
}
