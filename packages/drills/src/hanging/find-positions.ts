import { hangingPieces, isCrowded } from '@chessdrills/chess';
import { foundAt, type FoundPosition, type Line, type Moment } from '../positions/moments';
import { shuffled, type Random } from '../random';
import type { HangingKind } from './kinds';
import { fairHanging } from './make-question';

/** The share of games that give a position where nothing hangs, as those are seldom asked. */
const QUIET_SHARE = 0.25;

export function findHangingPositions({ moves }: Line, moments: Moment[], random: Random): FoundPosition<HangingKind>[] {
  // Half-way through a trade, the piece to take back is no test.
  const settled = shuffled(
    moments.filter(({ ply }) => !moves[ply - 1]?.includes('x')),
    random,
  );
  const find = (kind: HangingKind) => {
    const suits = ({ position }: Moment) =>
      !isCrowded(position) && hangingPieces(position)?.nonEmpty() === (kind === 'hanging') && fairHanging(position);
    const moment = settled.find(suits);
    return moment ? [foundAt(moment, kind)] : [];
  };
  const found = find('hanging');
  return found.length === 0 || random() < QUIET_SHARE ? [...found, ...find('nothingHanging')] : found;
}
