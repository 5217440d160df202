import type { Limits } from '../limits';
import { concat, NO_BYTES } from './bytes';
import { decodeText } from './decode';
import { refuseOtherFormats } from './other-formats';
import { PieceCutter } from './pieces';

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
// eslint-disable-next-line no-control-regex -- games captured from a terminal keep its colours
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const OPENING_BYTES = 4_096;

/** Turns one text's bytes into lines. A line past the limit for a game is cut short, just past that limit. */
export class LineReader {
  private readonly pieces = new PieceCutter();
  private mark?: Uint8Array;
  private isBegun = false;
  private unfinished = '';
  private heldReturn = '';

  constructor(
    private readonly limits: Limits,
    private readonly encoding?: string,
  ) {}

  /** Yields the lines that each piece completes. */
  *read(data: Uint8Array, isLast: boolean): Generator<string[]> {
    if (!this.isBegun) refuseOtherFormats(data, this.decode(data.subarray(0, OPENING_BYTES)));
    this.isBegun ||= data.length > 0;
    for (const piece of this.pieces.cut(data, isLast)) {
      const text = this.decode(concat(this.mark ?? NO_BYTES, piece));
      this.mark ??= this.leadingMark(piece);
      yield this.split(text);
    }
    if (isLast) yield [this.unfinished];
  }

  private decode(bytes: Uint8Array): string {
    return decodeText(bytes, this.encoding).replace(COLOUR_CODE, '');
  }

  /** The decoder keeps no state, so opening bytes that it takes as a mark, not as text, go before every piece. */
  private leadingMark(firstPiece: Uint8Array): Uint8Array {
    const opening = firstPiece.slice(0, 2);
    return this.decode(opening) ? NO_BYTES : opening;
  }

  private split(piece: string): string[] {
    // A final CR waits, since its LF may open the next piece.
    const text = this.heldReturn + piece;
    this.heldReturn = text.endsWith('\r') ? '\r' : '';
    const lines = text.slice(0, text.length - this.heldReturn.length).split(LINE_END);
    lines[0] = this.unfinished.length > this.limits.gameCharacters ? this.unfinished : this.unfinished + lines[0];
    this.unfinished = lines.pop() ?? '';
    return lines;
  }
}
