import type { NormalMove, Square } from 'chessops';
import type { Ply } from '../tactics/lines';
import { stepsTo, type Combination, type Prize } from './combination';
import { bearingOn, matingMove, played, targetsOf, threatTo, worthOn } from './geometry';

/**
 * A defender of `guarded`, which is a piece or a mating square, fails. The squares are those before the move.
 * - `removed`: it is captured.
 * - `drawn`: it has to take the piece that moves.
 * - `driven`: it is attacked, and leaves.
 * - `tied`: it dare not take back, as `punishment` would follow.
 */
export type Overload = { motif: 'overload'; at: number; defender: Square; guarded: Square } & (
  { kind: 'removed' | 'drawn' | 'driven' } | { kind: 'tied'; recapture: NormalMove; punishment: NormalMove }
);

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
  const isDriven = targetsOf(ply.after, ply.move.to).includes(defender) && threatTo(ply.after, defender) > 0;
  return isDriven ? { ...found, kind: 'driven', defender } : undefined;
}

export function overload(combination: Combination, prize: Prize): Overload | undefined {
  for (const { index, ply, victim } of stepsTo(combination, prize, 2)) {
    if (victim !== prize.square || threatTo(ply.before, victim) >= prize.gain) continue;
    const found = lostDefender(combination.plies, index, prize.ply);
    if (found) return found;
  }
  return tiedDefender(combination, prize);
}

/** An engine's line does not show a recapture that fails, so it is tried here. */
function tiedDefender({ plies }: Combination, { index, ply }: Prize): Overload | undefined {
  const { before, after, move } = ply;
  if (plies[index + 1]?.move.to === move.to || threatTo(after, move.to) <= 0) return undefined;
  const defender = bearingOn(after, move.to, after.turn).find((from) => after.dests(from).has(move.to));
  if (defender === undefined || after.board.pawn.has(defender) || after.board.king.has(defender)) return undefined;
  const recapture = { from: defender, to: move.to };
  const then = played(after, recapture);
  const wasGuarded = (square: Square) => bearingOn(after, square, after.turn).includes(defender);
  const mate = matingMove(then);
  const found = { motif: 'overload' as const, kind: 'tied' as const, at: index, defender, recapture };
  if (mate) return wasGuarded(mate.to) ? { ...found, guarded: mate.to, punishment: mate } : undefined;

  const stake = worthOn(after.board, move.to) - worthOn(before.board, move.to);
  for (const guarded of then.board[after.turn].without(move.to).diff(then.board.king)) {
    if (!wasGuarded(guarded) || threatTo(then, guarded) <= Math.max(stake, threatTo(after, guarded), 0)) continue;
    const from = bearingOn(then, guarded, then.turn).find((taker) => then.isLegal({ from: taker, to: guarded }));
    if (from !== undefined) return { ...found, guarded, punishment: { from, to: guarded } };
  }
  return undefined;
}
