import { type CastlingSide, charToRole, parseSquare, type Role, SquareSet } from 'chessops';
import { ENDING, FIGURINES, IS_CASTLING, IS_NULL } from './move-patterns';

/** One way to understand a written move: a piece from any of some squares to any of some others. */
export interface Reading {
  /** Absent in coordinate notation, which moves whatever stands on the square. */
  role?: Role;
  from: SquareSet;
  to: SquareSet;
  promotion?: Role;
}

export type WrittenMove = { text: string } & (
  | { kind: 'castling'; side: CastlingSide }
  | { kind: 'null' }
  | {
      kind: 'move';
      readings: Reading[];
      /** What the move shows of its game's piece letters. */
      letters?: 'english' | 'lower case';
      /** The reading of `bxc4` in a game that is written in lower case. */
      asBishop?: Reading;
      /** The reading of `Pf3` in Dutch, where P is the knight. */
      asDutch?: Reading;
    }
);

const PARTS = /^.([a-h])?([1-8])?([a-h])([1-8])?$/;
const PROMOTION = /(?<=[18]|^P[a-h]{2})[qrbn]$/i;

// Libraries repeat a few thousand spellings millions of times.
const known = new Map<number | string, WrittenMove | undefined>();
const MOST_KNOWN = 50_000;

/** Understands text that `MOVE` matched, as far as can be done without the position. */
export function parseWrittenMove(text: string): WrittenMove | undefined {
  const key = keyOf(text);
  let written = known.get(key);
  if (!written) {
    if (known.size >= MOST_KNOWN) known.clear();
    known.set(key, (written = parse(text)));
  }
  return written;
}

/** Most moves are four ASCII characters or fewer. They fit in a number, which is found much sooner than a new string. */
function keyOf(text: string): number | string {
  if (text.length > 4) return text;
  let key = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) return text;
    key = (key << 7) | code;
  }
  return key;
}

function parse(text: string): WrittenMove | undefined {
  if (IS_NULL.test(text)) return { text, kind: 'null' };
  if (IS_CASTLING.test(text)) return { text, kind: 'castling', side: text.match(/[Oo0Оо]/g)?.[2] ? 'a' : 'h' };

  const bare = text
    .replace(ENDING, '')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine) % 6))
    .replace(/[^a-hkqrnp1-8]/gi, '');
  const readings = readingsOf(bare, text);
  if (readings.length === 0) return undefined;
  return {
    text,
    kind: 'move',
    readings,
    letters: /^[kqrn]/.test(text) ? 'lower case' : /^[QRBN]/.test(text) ? 'english' : undefined,
    asBishop: text.startsWith('b') ? read(bare, 'bishop') : undefined,
    asDutch: text.startsWith('P') ? read(bare, 'knight') : undefined,
  };
}

function readingsOf(bare: string, text: string): Reading[] {
  const initial = bare.charAt(0);
  const role = charToRole(initial);
  const asPiece = role && read(bare, role);
  const asPawn = read(`P${bare}`);
  let readings = [asPiece ?? asPawn];
  // A small b is the pawn wherever a pawn could be meant, and capitals throughout leave it open.
  if (initial === 'b') readings = [asPawn ?? asPiece];
  else if (initial === 'B' && /[A-H]\d/.test(text)) readings = [asPiece, asPawn];
  // A lone N may also mark the move before as a novelty.
  else if (/^N\s/.test(text)) readings = [asPiece, read(`P${bare.slice(1)}`)];
  return readings.filter((reading) => reading !== undefined);
}

/** Reads letters and digits whose first stands for `named`; without it, for a pawn or a move in coordinates. */
function read(bare: string, named?: Role): Reading | undefined {
  const promoted = PROMOTION.exec(bare)?.[0];
  const [, fromFile, fromRank, toFile, toRank] = PARTS.exec(bare.replace(PROMOTION, '').toLowerCase()) ?? [];
  if (!toFile) return undefined;
  const role = named ?? (fromFile && fromRank ? undefined : 'pawn');
  const filesApart = Math.abs(fileIndex(fromFile ?? toFile) - fileIndex(toFile));
  if (role === 'pawn' && fromFile && !fromRank && filesApart !== 1) return undefined;
  if (!toRank && (role !== 'pawn' || !fromFile)) return undefined;
  return {
    role,
    from: squares(role === 'pawn' ? (fromFile ?? toFile) : fromFile, fromRank),
    to: squares(toFile, toRank),
    promotion: promoted ? charToRole(promoted) : undefined,
  };
}

function fileIndex(file: string): number {
  return parseSquare(`${file}1`) ?? 0;
}

function squares(file?: string, rank?: string): SquareSet {
  const onFile = file ? SquareSet.fromFile(fileIndex(file)) : SquareSet.full();
  return rank ? onFile.intersect(SquareSet.fromRank(Number(rank) - 1)) : onFile;
}
