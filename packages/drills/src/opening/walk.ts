import { isCard, type Book, type BookPosition } from './book';

interface Step {
  position: BookPosition;
  /** How it was reached, unless the walk began here. */
  by?: { san: string; from: Step };
}

function movesTo(last: Step): string[] {
  const moves = [];
  for (let { by } = last; by; by = by.from.by) moves.push(by.san);
  return moves.reverse();
}

/**
 * The moves from a position to the first wanted card at or after it, taking main lines first. It does not pass through
 * the positions in `visited`, and adds to them.
 */
export function pathToCard(
  book: Book,
  from: BookPosition | undefined,
  isWanted: (key: string) => boolean,
  visited: Set<string>,
): string[] | undefined {
  const waiting: Step[] = from ? [{ position: from }] : [];
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    const { position } = step;
    if (visited.has(position.key)) continue;
    visited.add(position.key);
    if (isCard(book, position) && isWanted(position.key)) return movesTo(step);
    for (const { san, to } of position.moves.toReversed()) {
      const next = book.positions[to];
      if (next) waiting.push({ position: next, by: { san, from: step } });
    }
  }
  return undefined;
}
