import { hangingPieces, isCrowded } from '@chessdrills/chess';
import { foundAt, type FoundPosition, type Line, type GamePosition } from '../../positions/game-positions';
import { shuffled, type Random } from '../../random';
import type { HangingKind } from './kinds';
import { fairHanging } from './make-question';

/** The share of games that give a position where nothing hangs, as those are seldom asked. */
const QUIET_SHARE = 0.25;

export function findHangingPositions(
  { moves }: Line,
  positions: GamePosition[],
  random: Random,
): FoundPosition<HangingKind>[] {
  // Half-way through a trade, the piece to take back is no test.
  const settled = shuffled(
    positions.filter(({ ply }) => !moves[ply - 1]?.includes('x')),
    random,
  );
  const find = (kind: HangingKind) => {
    const suits = ({ position }: GamePosition) =>
      !isCrowded(position) && hangingPieces(position)?.nonEmpty() === (kind === 'hanging') && fairHanging(position);
    const reached = settled.find(suits);
    return reached ? [foundAt(reached, kind)] : [];
  };
  const found = find('hanging');
  return found.length === 0 || random() < QUIET_SHARE ? [...found, ...find('nothingHanging')] : found;
}
