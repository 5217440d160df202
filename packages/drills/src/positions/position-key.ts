import { NO_REPEAT_WITHIN } from '../defaults';

/** The upper 31 bits of the FNV-1a hash. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return hash >>> 1;
}

/** A hash of where the pieces stand. A collision only passes over a position. */
export function positionKey(fen: string): number {
  return fnv1a(fen.slice(0, fen.indexOf(' ')));
}

/** The keys of the latest positions asked, oldest first. */
export function withRecent(recent: number[], { fen, seenAs }: { fen: string; seenAs?: string }): number[] {
  return [...recent.slice(1 - NO_REPEAT_WITHIN), positionKey(seenAs ?? fen)];
}
