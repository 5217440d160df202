import { cardsIn, type Study } from './book';

/** What is known of a player's memory of one position. Times are in milliseconds since the epoch. */
export interface Card {
  due: number;
  seenAt: number;
  /** Whether the latest answer was wrong. */
  missed: boolean;
  answers: number;
  recalled: number;
  /** The time that the answers took. */
  millis: number;
  /** FSRS's state, as of the last answer that changed the schedule. */
  stability: number;
  difficulty: number;
  scheduledAt: number;
}

/** By `cardKey`. A position that was never answered has none. */
export type Cards = ReadonlyMap<string, Card>;

export interface OpeningProgress extends Pick<Card, 'answers' | 'recalled' | 'millis'> {
  cards: number;
  due: number;
  fresh: number;
  /** When the next card that is not due yet will be. */
  nextDue?: number;
}

/** The keys of the cards in these repertoires, with a shared one once. */
export function deckOf(studies: Study[]): Set<string> {
  return new Set(studies.flatMap(({ book }) => cardsIn(book)));
}

export function progressOf(studies: Study[], cards: Cards, now: number): OpeningProgress {
  const deck = deckOf(studies);
  const progress: OpeningProgress = { cards: deck.size, due: 0, fresh: deck.size, answers: 0, recalled: 0, millis: 0 };
  for (const key of deck) {
    const card = cards.get(key);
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
