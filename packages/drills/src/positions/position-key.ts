import { NO_REPEAT_WITHIN } from '../defaults';

/** A 31-bit FNV-1a hash of where the pieces stand. A collision only passes over a position. */
export function positionKey(fen: string): number {
  let hash = 0x811c9dc5;
  for (const char of fen.slice(0, fen.indexOf(' '))) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return hash >>> 1;
}

/** The keys of the latest positions asked, oldest first. */
export function withRecent(recent: number[], { fen, seenAs }: { fen: string; seenAs?: string }): number[] {
  return [...recent.slice(1 - NO_REPEAT_WITHIN), positionKey(seenAs ?? fen)];
}
