import type { Square, SquareSet } from 'chessops';
import { frontPieces } from './geometry';
import { pinAgainst } from './restraints';
import type { Survey } from './survey';

/**
 * Where the pieces stand that count on a square by x-rays and pins alone: a pin is never released, a king always blocks,
 * and checks change nothing. The square holds no king.
 */
export function plainCountingOn(survey: Survey, square: Square): SquareSet {
  const { board } = survey.position;
  let free = survey.bearers.on(square);
  for (const from of free.intersect(survey.pinned)) if (pinAgainst(survey, from, square)) free = free.without(from);
  // A piece behind one that is stuck has the same obstacle in front of it.
  const givingWay = free.diff(board.king);
  let counting = free;
  for (const from of free.intersect(survey.xrayers.on(square))) {
    if (!frontPieces(board, from, square).subsetOf(givingWay)) counting = counting.without(from);
  }
  return counting;
}
