import type { Book } from './book';

const [UNSEEN, START] = [-2, -1];

/** A walk through a book, main lines first. Positions go by their index, as it may cover them all. */
export class Walk {
  private readonly cameFrom: Int32Array;

  /** It does not pass through the positions in `avoided`. */
  constructor(
    private readonly book: Book,
    avoided: number[] = [],
  ) {
    this.cameFrom = new Int32Array(book.positions.length).fill(UNSEEN);
    for (const at of avoided) this.cameFrom[at] = START;
  }

  /** The positions at and after one, but for those that the walk has already passed. */
  *from(start: number): Generator<number> {
    const waiting = [{ at: start, before: START }];
    for (let step = waiting.pop(); step; step = waiting.pop()) {
      const { at, before } = step;
      if (this.cameFrom[at] !== UNSEEN) continue;
      this.cameFrom[at] = before;
      yield at;
      for (const { to } of this.book.positions[at]?.moves.toReversed() ?? []) waiting.push({ at: to, before: at });
    }
  }

  /** How the walk came to a position that it has passed. */
  pathTo(last: number): { start: number; moves: string[] } {
    const moves = [];
    let at = last;
    for (let before = this.cameFrom[at] ?? START; before >= 0; at = before, before = this.cameFrom[at] ?? START) {
      moves.push(this.book.positions[before]?.moves.find(({ to }) => to === at)?.san ?? '');
    }
    return { start: at, moves: moves.reverse() };
  }
}

const tours = new WeakMap<Book, { walk: Walk; order: number[] }>();

/** The walk through the whole of a book, which is made once. */
export function tourOf(book: Book) {
  const known = tours.get(book);
  if (known) return known;
  const walk = new Walk(book);
  const reached = book.starts.flatMap(({ at }) => [...walk.from(at)]);
  // An author puts the commonest lines in the first chapters, wherever they branch off.
  const chapterOf = (at: number) => book.positions[at]?.chapter ?? 0;
  const tour = { walk, order: reached.sort((a, b) => chapterOf(a) - chapterOf(b)) };
  tours.set(book, tour);
  return tour;
}
