import { waitingIn } from '../cards/choose';
import { cardDeck, isDue, turnOf, type DeckCard } from '../cards/deck';
import { NEW_CARDS_A_DAY } from '../cards/due';
import type { CardList, CardSchedules, CardTurn } from '../cards/own-cards';
import type { Choice } from '../drills/opening/choose';
import { progressOf } from '../drills/opening/deck';
import type { Retired } from '../positions/retired';
import type { Miss } from '../progress/miss';
import { withoutRetired, type Progress } from '../progress/progress';
import { byDue, NO_RETRIES, RETRIED_DRILLS } from '../progress/retries';
import { startOfDay, type Calendar } from '../progress/streak';
import type { DrillName } from '../registry';

/** All that can fall due. The cards or the openings are left out if they cannot be had. */
export interface Decks {
  progress: Progress;
  retired: Retired;
  cards?: { list: CardList; schedules: CardSchedules };
  openings?: Pick<Choice, 'studies' | 'cards'>;
}

export interface Due {
  /** In the order to ask them, with the day's new ones last. */
  cards: DeckCard[];
  openings: number;
  /** The drill with the longest overdue comes first. */
  misses: { drill: DrillName; misses: Miss[] }[];
}

interface Moment {
  now: number;
  dayOf: Calendar;
  /** What has been answered since then is not asked again, or the stage would have no end. */
  since?: number;
}

function dueCards({ cards, retired }: Decks, now: number, dayStart: number): DeckCard[] {
  const deck = cards ? cardDeck(cards.list, cards.schedules, retired) : [];
  const begun = deck.filter(({ schedule }) => schedule && schedule.firstSeenAt >= dayStart).length;
  const fresh = deck.filter(({ schedule }) => !schedule).slice(0, Math.max(0, NEW_CARDS_A_DAY - begun));
  // A card that is missed today is owed tomorrow, as in My mistakes.
  const due = deck.filter((card) => isDue(card, now) && (card.schedule?.seenAt ?? 0) < dayStart);
  return [...waitingIn(due, now), ...fresh];
}

function dueMisses({ progress, retired }: Decks, dayEnd: number, since: number): Due['misses'] {
  const { retries } = withoutRetired(progress, retired);
  // A miss is due for the whole of its day, so that a session at an earlier hour does not put it off.
  const isOwed = ({ schedule }: Miss) => schedule && schedule.due < dayEnd && schedule.seenAt < since;
  const dueAt = ({ misses: [first] }: { misses: Miss[] }) => first?.schedule?.due ?? 0;
  return RETRIED_DRILLS.map((drill) => {
    const { misses, scheduled = [] } = retries[drill] ?? NO_RETRIES;
    return { drill, misses: byDue([...misses, ...scheduled].filter(isOwed)) };
  })
    .filter(({ misses }) => misses.length > 0)
    .sort((a, b) => dueAt(a) - dueAt(b));
}

export function dueIn(decks: Decks, { now, dayOf, since = Infinity }: Moment): Due {
  const [{ openings, retired }, day] = [decks, dayOf(now)];
  return {
    cards: dueCards(decks, now, startOfDay(day, dayOf)),
    openings: openings ? progressOf(openings.studies, openings.cards.without(retired), now).due : 0,
    misses: dueMisses(decks, startOfDay(day + 1, dayOf), since),
  };
}

export function countDue({ cards, openings, misses }: Due) {
  return { cards: cards.length, openings, misses: misses.reduce((sum, each) => sum + each.misses.length, 0) };
}

export const cardsInTurn = ({ cards }: Due, turn: CardTurn) => cards.filter((card) => turnOf(card) === turn);
