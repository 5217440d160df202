import { withoutCounters } from '@chessdrills/chess';
import { DrillError } from '../drill-error';

/** The positions that an operator has taken out of play, each as a FEN without its move counters. No drill asks one. */
export type Retired = ReadonlySet<string>;

export const NONE_RETIRED: Retired = new Set();

export function retiredAmong(fens: readonly string[]): Retired {
  return new Set(fens.map(withoutCounters));
}

/** A question is retired along with the position that stands for it, as a game's last one does in guess the result. */
export function isRetired(retired: Retired, { fen, seenAs }: { fen: string; seenAs?: string }): boolean {
  return retired.has(withoutCounters(fen)) || (seenAs !== undefined && retired.has(withoutCounters(seenAs)));
}

/** For a position that a player or a set's maker gives. */
export function requireNotRetired(retired: Retired, fen: string): void {
  if (!isRetired(retired, { fen })) return;
  const message = 'This position was reported and has been retired, so it is no longer asked.';
  throw new DrillError('unable', 'POSITION_RETIRED', message);
}
