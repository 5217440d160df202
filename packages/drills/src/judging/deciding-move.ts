import type { Color } from 'chessops';
import type { Mistake, LineReview } from './review-line';

/**
 * - `move`: this mistake lost the game, or gave up the win in a drawn one.
 * - `earlier`: the winner was already winning when the line began, and never let go.
 * - `gradual`: the game turned with no single mistake.
 * - `level`: it was drawn, and neither side was ever winning.
 * - `offBoard`: the last position does not account for the result, as with a loss on time or an early draw.
 */
export type Decision = { kind: 'move'; mistake: Mistake } | { kind: 'earlier' | 'gradual' | 'level' | 'offBoard' };

/** Winning chances from which a side is clearly better, and winning: about one and a half pawns, and two and a half. */
const [BETTER, WINNING] = [0.25, 0.43];

/** What decided a game, from the review of a line that runs to its end. */
export function decidingMove({ evaluations, mistakes }: LineReview, result: Color | 'draw'): Decision {
  const chancesOf = (side: Color, ply: number) => (evaluations.at(ply)?.chances ?? 0) * (side === 'white' ? 1 : -1);
  const blame = (mistake?: Mistake): Decision => (mistake ? { kind: 'move', mistake } : { kind: 'gradual' });

  if (result === 'draw') {
    if (Math.abs(chancesOf('white', -1)) >= WINNING) return { kind: 'offBoard' };
    const lastWon = evaluations.findLastIndex(({ chances }) => Math.abs(chances) >= WINNING);
    if (lastWon < 0) return { kind: 'level' };
    const leader = chancesOf('white', lastWon) > 0 ? 'white' : 'black';
    const slips = mistakes.filter(({ side, ply }) => side === leader && chancesOf(side, ply - 1) >= WINNING);
    return blame(slips.findLast(({ ply }) => ply > lastWon || chancesOf(leader, ply) < WINNING));
  }

  if (chancesOf(result, -1) < BETTER) return { kind: 'offBoard' };
  const lastOpen = evaluations.findLastIndex((_, ply) => chancesOf(result, ply) < WINNING);
  if (lastOpen < 0) return { kind: 'earlier' };
  // The loser's worst move since the game was last level, leaving out those made when it was already lost.
  const lastLevel = evaluations.findLastIndex((_, ply) => chancesOf(result, ply) < BETTER);
  const slips = mistakes.filter(({ side, ply }) => side !== result && ply > lastLevel && ply <= lastOpen + 1);
  return blame(slips.sort((a, b) => b.drop - a.drop)[0]);
}
