import { kingAttacks, SquareSet, squareRank, type NormalMove, type Square } from 'chessops';
import type { Ply } from '../tactics/lines';
import { stepsTo, type Combination, type Prize } from './combination';
import { bearingOn, mateThreat } from './geometry';

/**
 * - `backRank`: the king is checked along its first rank, and its own pieces stand in the way of its escape.
 * - `smothered`: its own pieces fill every square around it.
 * - `supported`: the checking piece stands next to it, and `helpers` protect that piece.
 * - `net`: any other. `helpers` cover the squares around the king.
 */
export interface Mate {
  motif: 'mate';
  kind: 'backRank' | 'smothered' | 'supported' | 'net';
  at: number;
  king: Square;
  checker: Square;
  helpers: { from: Square; to: Square }[];
}

/** Mate is threatened, and is stopped only by giving up material. */
export interface MateThreat {
  motif: 'mate';
  kind: 'threat';
  at: number;
  mate: NormalMove;
}

export function mate({ after, before }: Ply, index: number): Mate | undefined {
  const { king, checkers } = after.ctx();
  const checker = checkers.first();
  if (king === undefined || checker === undefined) return undefined;
  const found = { motif: 'mate' as const, at: index + 1, king, checker };
  const own = after.board[after.turn];
  const around = kingAttacks(king);
  if (around.diff(own).isEmpty()) return { ...found, kind: 'smothered', helpers: [] };

  const guardsOf = (to: Square) => bearingOn(after, to, before.turn).map((from) => ({ from, to }));
  const backRank = SquareSet.backrank(after.turn);
  const isAlongBackRank = backRank.has(king) && squareRank(checker) === squareRank(king);
  const ahead = around.diff(backRank);
  if (isAlongBackRank && ahead.intersect(own).size() >= Math.max(2, ahead.size() - 1)) {
    return { ...found, kind: 'backRank', helpers: [] };
  }
  if (around.has(checker)) return { ...found, kind: 'supported', helpers: guardsOf(checker).slice(0, 1) };
  const helpers = [...around.diff(own)].flatMap((square) => {
    const guards = guardsOf(square);
    return guards.some(({ from }) => from === checker) ? [] : guards.slice(0, 1);
  });
  return { ...found, kind: 'net', helpers };
}

export function costlyMateThreat(combination: Combination, prize: Prize): MateThreat | undefined {
  for (const { index, ply } of stepsTo(combination, prize, 2).reverse()) {
    const threat = mateThreat(ply.after);
    if (threat) return { motif: 'mate', kind: 'threat', at: index + 1, mate: threat };
  }
  return undefined;
}
