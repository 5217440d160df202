import type { Motif } from '@chessdrills/chess';
import { NONE_RETIRED } from '../positions/retired';
import type { CardEntry, CardList, CardSchedule, CardSchedules, CardTurn } from './own-cards';

export interface DeckCard extends CardEntry {
  /** Undefined until it is first answered. */
  schedule?: CardSchedule;
}

/** A motif steers the other drills if it is among this many of the commonest, and has come up more than once. */
const TOP_MOTIFS = 2;

/** One card a position, from its newest game. A position that is dropped in any game is dropped in all. */
function inPlay(entries: CardEntry[]): CardEntry[] {
  const passed = new Set(entries.filter(({ isDropped }) => isDropped).map(({ position }) => position));
  return entries.filter(({ position }) => !passed.has(position) && passed.add(position));
}

function countMotifs(entries: CardEntry[]): Map<Motif | undefined, number> {
  const counts = new Map<Motif | undefined, number>();
  for (const { motif } of entries) if (motif) counts.set(motif, (counts.get(motif) ?? 0) + 1);
  return counts;
}

/** The cards that can be asked, the most useful first: the commonest motif, then blunders, then recent games. */
export function cardDeck({ entries }: CardList, schedules: CardSchedules, retired = NONE_RETIRED): DeckCard[] {
  const cards = inPlay(entries).filter(({ position }) => !retired.has(position));
  const [top] = [...countMotifs(cards)].sort((a, b) => b[1] - a[1])[0] ?? [];
  const use = ({ motif, severity }: CardEntry) => (top && motif === top ? 2 : 0) + (severity === 'blunder' ? 1 : 0);
  return cards.sort((a, b) => use(b) - use(a)).map((card) => ({ ...card, schedule: schedules.get(card.position) }));
}

/** What the player overlooks most. A missed win is left out, as no other drill asks for one. */
export function topMotifs({ entries }: CardList): Motif[] {
  return [...countMotifs(inPlay(entries))]
    .sort((a, b) => b[1] - a[1])
    .flatMap(([motif, count]) => (motif && motif !== 'missed' && count > 1 ? motif : []))
    .slice(0, TOP_MOTIFS);
}

/** A card that was answered rightly changes drill, and one that was missed comes back as it was. */
export function turnOf({ isPaired, schedule }: DeckCard): CardTurn {
  if (!isPaired || !schedule) return 'mistake';
  if (schedule.missed) return schedule.askedAs;
  return schedule.askedAs === 'mistake' ? 'safe' : 'mistake';
}

export const isDue = ({ schedule }: DeckCard, now: number) => schedule !== undefined && schedule.due <= now;

/** When the next card that is not due yet will be. */
export function nextDue(deck: DeckCard[], now: number): number | undefined {
  const times = deck.flatMap(({ schedule }) => (schedule && schedule.due > now ? schedule.due : []));
  return times.length > 0 ? times.reduce((least, time) => Math.min(least, time)) : undefined;
}
