import { isDue, turnOf, type DeckCard } from './deck';

/** A card that was missed this lately waits behind the new ones, as its answer is still in mind. */
const JUST_MISSED_MILLIS = 10 * 60_000;
/** An answer from longer ago than this is not of the sitting in hand. */
const SITTING_MILLIS = 60 * 60_000;

export interface Wanted {
  now: number;
  /** How many answers the sitting has had. */
  answered: number;
  motif?: string;
  ahead?: boolean;
}

const seenAt = ({ schedule }: DeckCard) => schedule?.seenAt ?? 0;
const byDue = (cards: DeckCard[]) => cards.toSorted((a, b) => (a.schedule?.due ?? 0) - (b.schedule?.due ?? 0));

export const longestUnseenFirst = (cards: DeckCard[]) => cards.toSorted((a, b) => seenAt(a) - seenAt(b));

/** The cards that are due, the longest overdue first, then the new ones, then those that were just missed. */
export function waitingIn(cards: DeckCard[], now: number): DeckCard[] {
  const isJustMissed = ({ schedule }: DeckCard) => schedule?.missed && now - schedule.seenAt < JUST_MISSED_MILLIS;
  return [
    ...byDue(cards.filter((card) => isDue(card, now) && !isJustMissed(card))),
    ...cards.filter(({ schedule }) => !schedule),
    ...byDue(cards.filter(isJustMissed)),
  ];
}

/** What the My mistakes drill would ask from here on, in order. A sitting has a card twice only if it has no other. */
export function queueOf(deck: DeckCard[], { now, answered, motif, ahead }: Wanted): DeckCard[] {
  const latest = longestUnseenFirst(deck.filter((card) => now - seenAt(card) < SITTING_MILLIS)).reverse();
  const asked = new Set(latest.slice(0, answered));
  const ofMotif = deck.filter((card) => motif && card.motif === motif);
  const [own, others] = [waitingIn(ofMotif, now), waitingIn(deck, now)];
  const inTurn = others.filter((card) => turnOf(card) === 'mistake');
  // Whoever never plays "Safe or not?" still gets the cards whose turn it is there.
  const usual = inTurn.some((card) => !asked.has(card)) ? inTurn : others;
  const all = [
    ...new Set([...own, ...longestUnseenFirst(ofMotif), ...usual, ...(ahead ? longestUnseenFirst(deck) : [])]),
  ];
  const unasked = all.filter((card) => !asked.has(card));
  return unasked.length > 0 ? unasked : all.slice(0, 1);
}
