import type { Arrow, Refutation } from '@chessdrills/drills';

/**
 * A refutation's arrows for a board that does not play its line. Those that follow its first move are drawn too, or a fork
 * would be shown without what it attacks.
 */
export function openingArrows({ arrows }: Refutation): Arrow[] {
  return arrows.filter(({ ply, kind }) => ply === 0 || (ply === 1 && kind !== 'move')).map((it) => ({ ...it, ply: 0 }));
}
