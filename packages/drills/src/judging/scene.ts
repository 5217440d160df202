import { afterPassing, legalMove, type Combination, type Tactic } from '@chessdrills/chess';
import type { Chess, NormalMove, Square } from 'chessops';
import { placed } from '../explanations/explanation';
import { arrow } from './arrows';

export type Of<Motif extends Tactic['motif']> = Exclude<Extract<Tactic, { motif: Motif }>, { kind: 'recapture' }>;

/** The position that a tactic speaks of, and the move that led to it. */
export function sceneOf({ start, plies, mistake }: Combination, { at }: Tactic) {
  const position = (at < 0 ? mistake?.before : plies[at - 1]?.after) ?? start;
  return {
    position,
    move: plies[at - 1]?.san ?? '',
    on: (square: Square) => placed(position.board, square),
    attack: (from: Square, to: Square) => arrow('attack', from, to, at),
  };
}

/** A move of the side that has just moved, as if it could move again. */
export function threatSan(position: Chess, move: NormalMove): string {
  return legalMove(afterPassing(position) ?? position, move).san;
}
