import type { Arrow, Decision } from '@chessdrills/drills';
import { openingArrows } from '../../../engine/opening-arrows';

/** For the board `ply` moves into the ending. They go on for as long as the game follows the refutation. */
export function decisionArrows(decision: Decision | undefined, ending: readonly string[], ply: number): Arrow[] {
  if (decision?.kind !== 'move') return [];
  const { refutation, ply: madeAt } = decision.mistake;
  if (ply === madeAt) return openingArrows(refutation);
  const isOnLine = ending.slice(madeAt, Math.max(0, ply)).every((san, index) => san === refutation.line[index]);
  return refutation.arrows.filter((it) => isOnLine && it.ply === ply - madeAt).map((it) => ({ ...it, ply: 0 }));
}
