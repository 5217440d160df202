import type { NormalMove, Square } from 'chessops';
import { isRansom, isWonBy, stepsTo, type Combination, type Prize } from './combination';
import { mateThreat, targetsOf, threatTo, worthOn } from './geometry';

/** One move makes two threats, and only one can be met. */
export interface Fork {
  motif: 'fork';
  /** `taken`: a piece is given up to take the one that forks. */
  kind: 'played' | 'taken';
  at: number;
  attacker: Square;
  /** The most valuable first. */
  targets: Square[];
  /** The second threat, where there is only one target. */
  mate?: NormalMove;
}

export function fork(combination: Combination, prize: Prize): Fork | undefined {
  for (const step of stepsTo(combination, prize, 2)) {
    const { before, after, move, captured } = step.ply;
    const attacker = move.to;
    // A threat that is smaller than the prize would not be the one to be met.
    const targets = targetsOf(after, attacker)
      .filter((target) => threatTo(after, target) >= (target === step.victim ? 1 : Math.min(prize.gain, 2)))
      .sort((a, b) => worthOn(after.board, b) - worthOn(after.board, a));
    const isWon = targets.includes(step.victim) && isWonBy(attacker, step, prize);
    if (!isWon && !(targets.length > 1 && isRansom(combination, step, prize) && prize.square === attacker)) continue;
    const wasLost = targetsOf(before, move.from).includes(step.victim) && threatTo(before, step.victim) >= prize.gain;
    if (wasLost && !captured) continue;
    const found: Fork = { motif: 'fork', kind: isWon ? 'played' : 'taken', at: step.index + 1, attacker, targets };
    if (targets.length > 1) return found;
    const mate = mateThreat(after);
    if (mate) return { ...found, mate };
  }
  return undefined;
}
