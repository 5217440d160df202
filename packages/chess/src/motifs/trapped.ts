import type { Chess, Square } from 'chessops';
import { isRansom, stepsTo, type Combination, type Prize, type Step } from './combination';
import { bearingOn, played, targetsOf, threatTo, worthOn } from './geometry';

/** A piece is attacked, and is lost wherever it goes. */
export interface Trapped {
  motif: 'trapped';
  kind: 'played';
  at: number;
  piece: Square;
  attacker: Square;
  /** The squares that it can reach, each with the cheapest piece that would take it there. */
  exits: { square: Square; guard: Square }[];
}

/** Undefined if the piece has a way out. */
function coveredExits(position: Chess, piece: Square): Trapped['exits'] | undefined {
  const exits: Trapped['exits'] = [];
  for (const square of position.dests(piece)) {
    const after = played(position, { from: piece, to: square });
    const [guard] = bearingOn(after, square, after.turn);
    if (guard === undefined || threatTo(after, square) <= worthOn(position.board, square)) return undefined;
    exits.push({ square, guard });
  }
  return exits;
}

export function trappedAfter(
  { index, ply: { before, after } }: Pick<Step, 'index' | 'ply'>,
  piece: Square,
): Trapped | undefined {
  // A check or a pin would be the reason why it cannot move.
  if (after.isCheck() || after.ctx().blockers.has(piece) || after.board.pawn.has(piece)) return undefined;
  const [attacker] = bearingOn(after, piece, before.turn);
  if (attacker === undefined || threatTo(after, piece) <= 0) return undefined;
  const exits = coveredExits(after, piece);
  return exits && { motif: 'trapped', kind: 'played', at: index + 1, piece, attacker, exits };
}

export function trapped(combination: Combination, prize: Prize): Trapped | undefined {
  for (const step of stepsTo(combination, prize, 3).reverse()) {
    const { after, move } = step.ply;
    const ransomed = isRansom(combination, step, prize) ? targetsOf(after, move.to) : [];
    for (const piece of [step.victim, ...ransomed.filter((target) => threatTo(after, target) >= prize.gain)]) {
      const found = trappedAfter(step, piece);
      if (found) return found;
    }
  }
  return undefined;
}
