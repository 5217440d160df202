import { between, type Square } from 'chessops';
import type { Ply } from '../tactics/lines';
import { isWonBy, stepsTo, type Combination, type Prize } from './combination';
import { bearingOn, targetsOf, threatTo, worthOn } from './geometry';

/** A move uncovers an attack by another piece. */
export interface Discovery {
  motif: 'discovery';
  kind: 'played';
  at: number;
  attacker: Square;
  target: Square;
  /** What the piece that moved threatens itself. */
  second?: Square;
}

/** The attacks that a move uncovers and that must be met, the greatest first. */
export function discoveriesBy({ before, after, move }: Ply, index: number): Discovery[] {
  const byWorth = (a: Square, b: Square) => worthOn(after.board, b) - worthOn(after.board, a);
  const threatened = (from: Square) => targetsOf(after, from).filter((target) => threatTo(after, target) > 0);
  const own = threatened(move.to).sort(byWorth);
  return [...after.board[before.turn].intersect(before.board[before.turn])]
    .flatMap((attacker) =>
      targetsOf(after, attacker)
        .filter((target) => between(attacker, target).has(move.from) && threatTo(after, target) > 0)
        .map((target) => {
          const second = own.find((other) => other !== target || after.board.king.has(target));
          return { motif: 'discovery' as const, kind: 'played' as const, at: index + 1, attacker, target, second };
        }),
    )
    .sort((a, b) => byWorth(a.target, b.target));
}

export function discovery(combination: Combination, prize: Prize): Discovery | undefined {
  for (const step of stepsTo(combination, prize, 2)) {
    const { before, after, move } = step.ply;
    for (const found of discoveriesBy(step.ply, step.index)) {
      if (found.target === step.victim && isWonBy(found.attacker, step, prize)) return found;
      // The uncovered attack buys the time for the piece that moved.
      if (threatTo(after, found.target) < Math.min(prize.gain, 2)) continue;
      if (targetsOf(after, move.to).includes(step.victim) && isWonBy(move.to, step, prize)) {
        return after.ctx().checkers.moreThanOne() ? found : { ...found, second: step.victim };
      }
      const isNewlyLost = prize.index === step.index + 2 && threatTo(before, step.victim) < prize.gain;
      if (after.board.king.has(found.target) && isNewlyLost) return found;
    }
  }
  return undefined;
}

/** The capture itself uncovers a greater threat, which leaves no time to take back. */
export function discoveryByCapture({ plies }: Combination, { index, ply }: Prize): Discovery | undefined {
  const { before, after, move } = ply;
  const defenders = bearingOn(after, move.to, after.turn);
  if (plies[index + 1]?.move.to === move.to || defenders.length === 0) return undefined;
  return discoveriesBy(ply, index).find(({ target }) => {
    if (after.board.king.has(target)) return true;
    const stake = threatTo(after, move.to) - worthOn(before.board, move.to);
    return defenders.some((from) => from !== target) && stake >= 0 && threatTo(after, target) > stake;
  });
}
