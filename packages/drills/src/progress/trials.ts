import type { Motif } from '@chessdrills/chess';
import type { Idea } from '../drills/count/question';

/**
 * What a player can be weak at, beside an idea or a motif. `falseAlarm` is seeing danger where there is none. The next
 * three are the ways in which a piece hangs. `upset` is a win for the side with less material.
 */
export const PATTERNS = ['falseAlarm', 'undefended', 'cheaperAttacker', 'outnumbered', 'draw', 'upset'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** What a weak spot is about. It has one of these. */
export interface Weakness {
  idea?: Idea;
  motif?: Motif;
  pattern?: Pattern;
}

/** One thing that a question tested: a square, a piece or the whole of it. One with no weakness is only compared with. */
export type Trial = Weakness & { missed: boolean };

export const nameOf = ({ idea, motif, pattern }: Weakness) => idea ?? motif ?? pattern ?? 'other';

/** Undefined if it names none. */
export function weaknessIn({ idea, motif, pattern }: Weakness): Weakness | undefined {
  return idea ? { idea } : motif ? { motif } : pattern && { pattern };
}
