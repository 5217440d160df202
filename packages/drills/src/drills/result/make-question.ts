import { positionsOf, questionFen, type Line } from '../../positions/game-positions';
import type { Random } from '../../random';
import type { Distance, Result } from './kinds';

export interface ResultQuestion {
  fen: string;
  ply: number;
  distance: Distance;
  leadUpFen: string;
  leadUp: string[];
  result: Result;
  ending: string[];
}

/** Fewer are shown where they would reach back into the opening. */
export const LEAD_UP_PLIES = 6;

export function makeResultQuestion(
  game: Line,
  result: Result,
  distance: Distance,
  random: Random,
): ResultQuestion | undefined {
  // The winner mostly makes the last move, so a fixed number of plies would let the turn give the result away.
  const ply = game.moves.length - 2 * distance + (random() < 0.5 ? 1 : 0);
  const shown = positionsOf(game).filter((reached) => reached.ply <= ply && reached.ply >= ply - LEAD_UP_PLIES);
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return undefined;
  return {
    fen: questionFen(last.position),
    ply,
    distance,
    leadUpFen: questionFen(first.position),
    leadUp: game.moves.slice(first.ply, ply),
    result,
    ending: game.moves.slice(ply),
  };
}
