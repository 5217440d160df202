import { DASH } from '../notation/dashes';

const LABEL = /^\s*(?:FEN:?\s*|\d{1,6}[.)]\s+)?"?/iy;
const BOARD = /(?:[1-8pnbrqk]{1,8}\/){7}[1-8pnbrqk]{1,8}/.source;
/** Still meant as a position, so that it is skipped with a cause and not passed over as prose. */
const MISTYPED_BOARD = /(?:\w{1,12}\/){4,9}\w{1,12}(?=\s+[wb]\b)/.source;
const FIELDS = `\\s+[wb]\\s+\\S{1,4}\\s+(?:${DASH}|[a-h][36])(?:\\s+\\d+(?![.\\d])){0,2}`;
const POSITION = new RegExp(
  `(?:${BOARD}|${MISTYPED_BOARD})(?:${FIELDS}(?=\\s*$|[;,"]|\\s+[^\\s+])|(?:\\s[^;,"]{0,40})?(?=$|[;,"]))`,
  'iy',
);

/** A line of a FEN list or an EPD file. */
export interface PositionLine {
  fen: string;
  /** Where the line goes on after it. */
  end: number;
}

export function readPositionLine(line: string): PositionLine | undefined {
  if (!line.includes('/')) return undefined;
  LABEL.lastIndex = 0;
  POSITION.lastIndex = LABEL.exec(line)?.[0].length ?? 0;
  const fen = POSITION.exec(line)?.[0];
  return fen ? { fen: fen.trim().replace(/\s+/g, ' '), end: POSITION.lastIndex } : undefined;
}

/** EPD's `id` names the position, and its counters complete the FEN. Whatever else follows a FEN is a comment. */
export function describePosition(fen: string, rest: string): { fen: string; name?: string; comment: string } {
  let comment = rest.replace(/^[\s;,"]+/, '').replace(/\s+/g, ' ');
  const take = (opcode: string) => {
    const [whole, quoted, bare] =
      new RegExp(`\\b${opcode} (?:"([^"]{0,255})"|(\\S{1,255}?)) ?(?:;|$)`).exec(comment) ?? [];
    if (whole) comment = comment.replace(whole, '');
    return quoted ?? bare;
  };
  const [name, halfmoves, fullmoves] = [take('id'), take('hmvc'), take('fmvn')];
  const lacksCounters = (halfmoves ?? fullmoves) && fen.split(' ').length === 4;
  return { fen: lacksCounters ? `${fen} ${halfmoves ?? 0} ${fullmoves ?? 1}` : fen, name, comment };
}
