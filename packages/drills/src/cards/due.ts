import type { Retired } from '../positions/retired';
import type { Calendar } from '../progress/streak';
import { cardDeck, isDue, nextDue, turnOf, type DeckCard } from './deck';
import type { CardList, CardSchedules, CardTurn } from './own-cards';
import type { CardsDue } from './schemas';

/** Today asks for no more new cards than this. The drill itself goes on for as long as the player likes. */
export const NEW_CARDS_A_DAY = 5;

export function cardsDue(
  list: CardList,
  schedules: CardSchedules,
  { now, dayOf, retired }: { now: number; dayOf: Calendar; retired?: Retired },
): CardsDue {
  const [deck, today] = [cardDeck(list, schedules, retired), dayOf(now)];
  // A calendar is slow, and no day is as long as two.
  const isToday = (time = 0) => now - time < 2 * 86_400_000 && dayOf(time) === today;
  const count = (which: (card: DeckCard) => boolean) => deck.filter(which).length;
  // A card that is missed today is owed tomorrow, or a day's work would have no end.
  const dueAs = (turn: CardTurn) =>
    count((card) => isDue(card, now) && turnOf(card) === turn && !isToday(card.schedule?.seenAt));
  const [fresh, begun] = [count(({ schedule }) => !schedule), count(({ schedule }) => isToday(schedule?.firstSeenAt))];
  const next = nextDue(deck, now);
  return {
    cards: deck.length,
    dropped: new Set(list.entries.filter(({ isDropped }) => isDropped).map(({ position }) => position)).size,
    paired: count(({ isPaired }) => isPaired),
    due: dueAs('mistake'),
    dueAsSafe: dueAs('safe'),
    fresh,
    freshToday: Math.min(fresh, Math.max(0, NEW_CARDS_A_DAY - begun)),
    nextDue: next === undefined ? null : new Date(next).toISOString(),
    games: list.games,
    waiting: list.waiting,
  };
}
