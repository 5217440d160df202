import { stepsTo, type Combination, type Prize } from './combination';
import { threatTo, worthOn, xraysOf, type Xray } from './geometry';

/** The front piece must move, and the one behind it is taken. */
export interface Skewer extends Xray {
  motif: 'skewer';
  kind: 'played';
  at: number;
}

export function skewer(combination: Combination, prize: Prize): Skewer | undefined {
  for (const { index, ply, victim, taker } of stepsTo(combination, prize, 3)) {
    const { after } = ply;
    const xray = xraysOf(after, combination.side).find(({ attacker, front, behind }) => {
      if (attacker !== ply.move.to || worthOn(after.board, front) < worthOn(after.board, behind)) return false;
      if (threatTo(after, front) <= 0) return false;
      // A queen may give herself up rather than step aside.
      if (victim === front) return prize.isDesperado && prize.square === attacker && after.board.queen.has(front);
      return victim === behind && taker === attacker && prize.ply.move.from === attacker;
    });
    if (xray) return { motif: 'skewer', kind: 'played', at: index + 1, ...xray };
  }
  return undefined;
}
