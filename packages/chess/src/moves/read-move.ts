import { type CastlingSide, type Chess, kingCastlesTo, type NormalMove } from 'chessops';
import { MOVE } from '../pgn/notation/move-patterns';
import { parseWrittenMove, type Reading, type WrittenMove } from '../pgn/notation/moves';
import { excerpt } from '../pgn/plain-text';
import { castlingMoves, legalMoves } from '../pgn/rules/legal-moves';
import { listed } from '../words';
import { whyIllegal, whyNotCastle } from './why-illegal';
import { type LegalMove, legalMove } from './write-move';

export type MoveReading = LegalMove | { error: string };

const LONGEST = 40;
const MOVE_NUMBER = /^(?:\d+\s*)?[.…]+/;
const JUDGEMENT = /[!?‼⁇⁉⁈.,;]+$/;
/** Castling. A file's `00` could be a move number or part of a clock time, but a typed one cannot. */
const ZEROS = /^[0Oo]{2,3}(?=[+#]?$)/;

/** Reads one typed move, in SAN, long algebraic, UCI or figurine notation. An error is a whole sentence. */
export function readMove(position: Chess, text: string): MoveReading {
  const typed = text.trim();
  if (!typed) return { error: 'Type a move, such as e4, Nf3 or g1f3.' };
  const written = understand(typed);
  if (!written || written.kind === 'null') {
    return { error: `${excerpt(typed)} is not a move. Write it like e4, Nf3, O-O, e8=Q or g1f3.` };
  }
  if (!position.hasDests()) {
    return { error: `No move is possible: it is ${position.isCheck() ? 'checkmate' : 'stalemate'}.` };
  }

  const found = written.kind === 'castling' ? castle(position, written.side) : find(position, written);
  return typeof found === 'string' ? { error: `${written.text} ${found}.` } : legalMove(position, found);
}

/** Whether the text has the form of a move, whatever the position. */
export function looksLikeMove(text: string): boolean {
  const written = understand(text.trim());
  return written !== undefined && written.kind !== 'null';
}

function understand(typed: string): WrittenMove | undefined {
  if (typed.length > LONGEST) return undefined;
  const bare = typed
    .normalize('NFKC')
    .replace(MOVE_NUMBER, '')
    .replace(/\s/g, '')
    .replace(JUDGEMENT, '')
    .replace(ZEROS, (zeros) => 'O'.repeat(zeros.length));
  // A phone's keyboard makes `Exd5` of `exd5`.
  const spelling = [bare, bare.toLowerCase()].find((candidate) => {
    MOVE.lastIndex = 0;
    return MOVE.exec(candidate)?.[0] === candidate;
  });
  return spelling ? parseWrittenMove(spelling) : undefined;
}

function castle(position: Chess, side: CastlingSide): NormalMove | string {
  return castlingMoves(position, side)[0] ?? `is illegal: ${whyNotCastle(position, side)}`;
}

/** The one legal move that was meant, or the rest of a sentence on why there is none. */
function find(position: Chess, { readings, asBishop }: Extract<WrittenMove, { kind: 'move' }>): NormalMove | string {
  const fitting = (list: Reading[]) => list.flatMap((reading) => legalMoves(position, reading));
  const sans = (moves: NormalMove[]) => [...new Set(moves.map((move) => legalMove(position, move).san))];

  let moves = fitting(readings);
  const unpromoted = fitting(readings.map((reading) => ({ ...reading, promotion: 'queen' })));
  if (moves.length === 0 && unpromoted.length > 0) {
    const example = sans(unpromoted)[0]?.replace(/[+#]$/, '');
    return `does not say what the pawn becomes: add Q, R, B or N, as in ${example}`;
  }
  // `bxc4` is the pawn's move, as in SAN, and the bishop's only where no pawn can make it.
  if (moves.length === 0 && asBishop) moves = fitting([asBishop]);
  if (sans(moves).length > 1) return `is ambiguous: write ${listed(sans(moves), 'or')}`;
  if (moves[0]) return moves[0];

  const [reading] = readings;
  if (!reading) return 'is illegal';
  const side = castlingMeant(position, reading);
  return `is illegal: ${side ? whyNotCastle(position, side) : whyIllegal(position, reading)}`;
}

function castlingMeant({ board, turn }: Chess, { role = 'king', from, to }: Reading): CastlingSide | undefined {
  const home = turn === 'white' ? 4 : 60;
  if (role !== 'king' || from.singleSquare() !== home || board.kingOf(turn) !== home) return undefined;
  return (['a', 'h'] as const).find((side) => to.has(kingCastlesTo(turn, side)));
}
