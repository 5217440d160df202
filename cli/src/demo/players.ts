import type { Counts, Random } from '@chessdrills/drills';
import type { Lists } from '@chessdrills/contracts/drill';
import { MATCHES } from './schedule';

export interface SimulatedPlayer {
  name: string;
  /** Seconds that a question takes on the first day. Practice shortens it. */
  pace: number;
  /** The chance of miscounting any one number on the first day. */
  slips: number;
  lists: Lists;
  /** How many are of ranked counting, besides any match. */
  sittings: number;
  /** The evening by which they have had them all, if they stop coming. */
  lastEvening?: number;
  /** The sittings before which the player resets their record. Until the last they are careless. */
  resetsAt?: number[];
  /** The evening after which their membership runs out. */
  lapsesAfter?: number;
  /** The sitting from which a program answers for them. */
  cheatsFrom?: number;
  /** The operator never looks at their flag, so the record stays withheld. Any other cheat's answers are struck. */
  awaitsReview?: boolean;
  publicPage: boolean;
}

// Chess words, so that nobody takes them for people.
const WORDS = `Fianchetto Zugzwang Outpost Battery Skewer Gambit Tempo Windmill Desperado Overload
  Decoy Luft Blockade Zwischenzug Opposition Fortress Swindle Lever`.split(/\s+/);

/** What gives a replay something to find. */
const STORIES: Record<string, Partial<SimulatedPlayer>> = {
  Battery: { sittings: 6, resetsAt: [3] },
  Desperado: { sittings: 6, resetsAt: [3] },
  Zwischenzug: { sittings: 4, resetsAt: [1] },
  Blockade: { lists: 'LISTS_BOTH', pace: 12, slips: 0.2, sittings: 5, resetsAt: [1, 2, 3] },
  Windmill: { pace: 11, slips: 0.04, sittings: 4, lastEvening: 6, lapsesAfter: 11 },
  Swindle: { pace: 24, slips: 0.06, sittings: 6, lastEvening: 9, cheatsFrom: 3 },
  Decoy: { sittings: 4, cheatsFrom: 0, awaitsReview: true },
  // Still short of the answers that a list takes.
  Lever: { sittings: 2 },
};

export function simulatedPlayers(random: Random): SimulatedPlayer[] {
  return WORDS.map((word, index) => {
    const pace = 8 + 22 * random();
    return {
      name: `Sim ${word}`,
      pace,
      // The hasty err more, which is what sets the two lists apart.
      slips: 0.02 + (0.5 + random()) * (1.2 / pace),
      lists: index % 7 === 5 ? 'LISTS_BLITZ' : index % 7 === 6 ? 'LISTS_NORMAL' : 'LISTS_BOTH',
      sittings: MATCHES.some(({ player }) => player === index) ? 3 : 4 + Math.floor(2 * random()),
      publicPage: index % 2 === 0,
      ...STORIES[word],
    };
  });
}

/** How a player answers after some sittings: how long it takes, and what they make of the right counts. */
export function attempt(
  player: SimulatedPlayer,
  sitting: number,
  right: Record<string, Counts & { hasPin: boolean }>,
  random: Random,
) {
  const improvement = 0.6 + 0.4 * 0.8 ** sitting;
  const slips = player.slips * improvement * (sitting < (player.resetsAt?.at(-1) ?? 0) ? 2 : 1);
  const miscount = (count: number, hasPin: boolean) =>
    random() < slips * (hasPin ? 3.5 : 0.7) ? Math.abs(count + (random() < 0.7 ? -1 : 1)) : count;
  return {
    millis: Math.round(1000 * player.pace * improvement * (0.6 + 0.8 * random())),
    counts: Object.fromEntries(
      Object.entries(right).map(([square, { white, black, hasPin }]) => [
        square,
        { white: miscount(white, hasPin), black: miscount(black, hasPin) },
      ]),
    ),
  };
}
