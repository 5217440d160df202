import type { Square } from 'chessops';
import { WORTH } from '../hanging';
import type { Ply } from '../tactics/lines';
import { stepsTo, type Combination, type Prize } from './combination';
import { bearingOn, targetsOf, threatTo } from './geometry';

/**
 * A defender of `guarded`, which is a piece or a mating square, fails. The squares are those before the move.
 * - `removed`: it is captured.
 * - `drawn`: it has to take the piece that moves.
 * - `driven`: it is attacked, and leaves.
 */
export interface Overload {
  motif: 'overload';
  kind: 'removed' | 'drawn' | 'driven';
  at: number;
  defender: Square;
  guarded: Square;
}

/** How the move at `index` gets rid of a defender of the square on which `blow` lands. */
export function lostDefender(plies: Ply[], index: number, blow: Ply): Overload | undefined {
  const [ply, reply] = [plies[index], plies[index + 1]];
  if (!ply || !reply) return undefined;
  const guarded = blow.move.to;
  if (ply.move.to === guarded || reply.move.to === guarded) return undefined;
  const defenders = bearingOn(ply.before, guarded, ply.after.turn);
  const found = { motif: 'overload' as const, at: index, guarded };
  if (bearingOn(reply.after, guarded, ply.after.turn).length >= defenders.length) return undefined;
  if (defenders.includes(ply.move.to)) return { ...found, kind: 'removed', defender: ply.move.to };

  const defender = reply.move.from;
  if (!defenders.includes(defender)) return undefined;
  if (reply.move.to === ply.move.to) return { ...found, kind: 'drawn', defender };
  if (ply.after.isCheck() && blow.after.isCheckmate()) return undefined;
  const isDriven = targetsOf(ply.after, ply.move.to).includes(defender) && threatTo(ply.after, defender) > 0;
  return isDriven ? { ...found, kind: 'driven', defender } : undefined;
}

export function overload(combination: Combination, prize: Prize): Overload | undefined {
  // A piece that is taken by a cheaper one, and is still defended, was not lost for want of a defender.
  const { role, captured, after, move } = prize.ply;
  if (captured && WORTH[captured] > WORTH[role] && bearingOn(after, move.to, after.turn).length > 0) return undefined;
  for (const { index, ply, victim } of stepsTo(combination, prize, 2)) {
    if (victim !== prize.square || threatTo(ply.before, victim) >= prize.gain) continue;
    const found = lostDefender(combination.plies, index, prize.ply);
    if (found) return found;
  }
  return undefined;
}
