import { materialLead } from '../tactics/lines';
import type { Combination } from './combination';
import { discoveriesBy, type Discovery } from './discovery';
import type { Fork } from './fork';
import { targetsOf, threatTo, worthOn } from './geometry';
import { trappedAfter, type Trapped } from './trapped';

/** What a threat must be worth, in pawns, to be what the defence gives material for. */
const SERIOUS = 2;

/**
 * The tactic in a line's first move, whichever piece then falls. An engine's best defence often lashes out elsewhere,
 * so that no capture in its line shows what it was up against.
 */
export function firstThreat({ plies, start, side }: Combination): Discovery | Fork | Trapped | undefined {
  const [ply, end] = [plies[0], plies.at(-1)?.after];
  if (!ply || !end || ply.move.promotion) return undefined;
  // A threat that costs the defence only a pawn has been met.
  if (materialLead(end.board, side) - materialLead(start.board, side) < SERIOUS) return undefined;
  const { before, after, move } = ply;
  const isSerious = (square: number) => threatTo(after, square) >= SERIOUS;
  const uncovered = discoveriesBy(ply, 0).find(
    ({ target, second }) => after.board.king.has(target) || (isSerious(target) && second !== undefined),
  );
  if (uncovered) return uncovered;
  if (threatTo(after, move.to) > 0) return undefined;

  const targets = targetsOf(after, move.to)
    .filter((target) => isSerious(target) && (after.board.king.has(target) || threatTo(before, target) < SERIOUS))
    .sort((a, b) => worthOn(after.board, b) - worthOn(after.board, a));
  if (targets.length > 1) return { motif: 'fork', kind: 'played', at: 1, attacker: move.to, targets };
  return targets[0] === undefined ? undefined : trappedAfter({ index: 0, ply }, targets[0]);
}
