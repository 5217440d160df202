import { withoutCounters } from '@chessdrills/chess';

/** The positions that an operator has taken out of play, each as a FEN without its move counters. No drill asks one. */
export type Retired = ReadonlySet<string>;

export const NONE_RETIRED: Retired = new Set();

export function retiredAmong(fens: readonly string[]): Retired {
  return new Set(fens.map(withoutCounters));
}

export function isRetired(retired: Retired, { fen }: { fen: string }): boolean {
  return retired.has(withoutCounters(fen));
}
