import { NONE_RETIRED, type Retired } from '../../positions/retired';
import type { Schedule } from '../../schedule';
import { isCard, type Book, type Study } from './book';
import { tourOf } from './walk';

export type Card = Schedule;

/** A position to learn. Every repertoire that has the position shares its one entry. */
export interface Entry {
  key: string;
  /** Undefined until the position is first answered. */
  card: Card | undefined;
  /** The latest count that took it in, so that a count can take a shared position once. */
  countedIn: number;
}

interface Layout {
  entries: Entry[];
  /** The index in the book of each entry's position. */
  places: number[];
}

/** A player's cards, by `cardKey`. They are also laid out along each book, so that a search of one looks up no keys. */
export class Cards {
  constructor(
    /** Positions that are neither asked nor counted. */
    readonly retired: Retired = NONE_RETIRED,
    private readonly entries = new Map<string, Entry>(),
    private readonly layouts = new WeakMap<Book, Layout>(),
  ) {}

  get size(): number {
    return this.entries.size;
  }

  get(key: string): Card | undefined {
    return this.entries.get(key)?.card;
  }

  set(key: string, { due, seenAt, missed, answers, recalled, millis, stability, difficulty, scheduledAt }: Card): void {
    // One literal gives every card one shape in V8, which makes a search of them many times quicker.
    this.entryOf(key).card = { due, seenAt, missed, answers, recalled, millis, stability, difficulty, scheduledAt };
  }

  /** The same cards, not a copy, with these positions out of play. */
  without(retired: Retired): Cards {
    return new Cards(retired, this.entries, this.layouts);
  }

  /** The book's cards, in the order of its tour. */
  along(book: Book): Layout {
    const known = this.layouts.get(book);
    if (known) return known;
    const layout: Layout = { entries: [], places: [] };
    for (const at of tourOf(book).order) {
      const position = book.positions[at];
      if (!position || !isCard(book, position)) continue;
      layout.entries.push(this.entryOf(position.key));
      layout.places.push(at);
    }
    this.layouts.set(book, layout);
    return layout;
  }

  private entryOf(key: string): Entry {
    const entry = this.entries.get(key) ?? { key, card: undefined, countedIn: 0 };
    this.entries.set(key, entry);
    return entry;
  }
}

export interface OpeningProgress extends Pick<Card, 'answers' | 'recalled' | 'millis'> {
  cards: number;
  due: number;
  fresh: number;
  /** When the next card that is not due yet will be. */
  nextDue?: number;
}

let counts = 0;

/** The positions to learn in these repertoires, with a shared one once. */
export function deckOf(studies: Study[], cards: Cards): Entry[] {
  const [deck, count] = [[] as Entry[], ++counts];
  for (const { book } of studies) {
    for (const entry of cards.along(book).entries) {
      if (entry.countedIn === count || cards.retired.has(entry.key)) continue;
      entry.countedIn = count;
      deck.push(entry);
    }
  }
  return deck;
}

export function progressOf(studies: Study[], cards: Cards, now: number): OpeningProgress {
  const deck = deckOf(studies, cards);
  const { length } = deck;
  const progress: OpeningProgress = { cards: length, due: 0, fresh: length, answers: 0, recalled: 0, millis: 0 };
  for (const { card } of deck) {
    if (!card) continue;
    progress.fresh--;
    progress.answers += card.answers;
    progress.recalled += card.recalled;
    progress.millis += card.millis;
    if (card.due <= now) progress.due++;
    else progress.nextDue = Math.min(progress.nextDue ?? Infinity, card.due);
  }
  return progress;
}
