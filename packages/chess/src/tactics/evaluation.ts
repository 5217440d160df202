/** An engine's verdict for the side to move: centipawns, or the moves until mate. A mate at 0 or below is its own. */
export type Score = { cp: number } | { mate: number };

/** How far a move may drop the winning chances. Nothing between `holds` and `mistake` is marked wrong or asked about. */
export const DROPS = { holds: 0.05, mistake: 0.2, blunder: 0.3 };

export type Severity = 'holds' | 'inaccuracy' | 'mistake' | 'blunder';

/** From -1 to 1, on lichess's scale. */
export function winningChances(score: Score): number {
  if ('mate' in score) return score.mate > 0 ? 1 : -1;
  return 2 / (1 + Math.exp(-0.00368208 * score.cp)) - 1;
}

export function severityOf(drop: number): Severity {
  if (drop >= DROPS.blunder) return 'blunder';
  if (drop >= DROPS.mistake) return 'mistake';
  return drop < DROPS.holds ? 'holds' : 'inaccuracy';
}

/** A move's score for its player, from the opponent's score after it. A move that mates is a mate in 1. */
export function scoreOfMove(reply: Score): Score {
  if ('cp' in reply) return { cp: 0 - reply.cp };
  return { mate: reply.mate > 0 ? -reply.mate : 1 - reply.mate };
}
