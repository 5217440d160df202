import { concat, NO_BYTES } from './bytes';

const LF = 0x0a;
const CR = 0x0d;
const LONG_PIECE = 16_384;

/**
 * Cuts bytes into pieces that can each be decoded alone. Files that were joined or edited mix their encodings from line
 * to line, so no two lines that go beyond ASCII share a piece.
 */
export class PieceCutter {
  private rest = NO_BYTES;

  *cut(data: Uint8Array, isLast: boolean): Generator<Uint8Array> {
    let bytes = concat(this.rest, data);
    for (let end; (end = findCut(bytes)); bytes = bytes.subarray(end)) yield bytes.subarray(0, end);
    this.rest = bytes;
    if (isLast) yield bytes;
  }
}

/** A cut falls at an even offset beside ASCII, so as not to divide a character. */
function findCut(bytes: Uint8Array): number | undefined {
  let isAscii = true;
  let isDue = false;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i] ?? 0;
    if (byte >= 0x80) isAscii = false;
    else if (byte === LF || byte === CR) isDue = !isAscii || i >= LONG_PIECE;
    if (!isDue && i < 2 * LONG_PIECE) continue;
    if (i % 2 === 0 && (isSafeCut(bytes[i - 1] ?? 0, byte) || i >= 3 * LONG_PIECE)) return i;
  }
  return undefined;
}

/** After ASCII, and not before the second half of a surrogate pair. */
function isSafeCut(before: number, after: number): boolean {
  return before < 0x80 && (after & 0xfc) !== 0xdc;
}
