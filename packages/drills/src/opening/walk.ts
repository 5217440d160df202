import type { Book } from './book';

const [UNSEEN, START] = [-2, -1];

function movesTo({ positions }: Book, last: number, cameFrom: Int32Array): string[] {
  const moves = [];
  for (let at = last, from = cameFrom[at] ?? START; from !== START; at = from, from = cameFrom[at] ?? START) {
    moves.push(positions[from]?.moves.find(({ to }) => to === at)?.san ?? '');
  }
  return moves.reverse();
}

/**
 * The first wanted position at or after one of `starts`, taking main lines first, as the moves to it from that start.
 * It does not pass through those in `avoided`. Positions go by their index, as a walk may cover the whole book.
 */
export function pathToCard(
  book: Book,
  starts: number[],
  isWanted: (at: number) => boolean,
  avoided: number[] = [],
): { start: number; moves: string[] } | undefined {
  const cameFrom = new Int32Array(book.positions.length).fill(UNSEEN);
  for (const at of avoided) cameFrom[at] = START;
  for (const start of starts) {
    const [waiting, before] = [[start], [START]];
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      const from = before.pop() ?? START;
      if (cameFrom[at] !== UNSEEN) continue;
      cameFrom[at] = from;
      if (isWanted(at)) return { start, moves: movesTo(book, at, cameFrom) };
      const moves = book.positions[at]?.moves ?? [];
      for (let index = moves.length - 1; index >= 0; index--) {
        waiting.push(moves[index]?.to ?? at);
        before.push(at);
      }
    }
  }
  return undefined;
}
