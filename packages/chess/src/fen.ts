import { Chess, COLORS, IllegalSetup, opposite, type Setup, SquareSet } from 'chessops';
import { InvalidFen, parseFen } from 'chessops/fen';
import { SIDES } from './words';

export type FenReading = { position: Chess } | { error: string };

const EXTRA_TEXT = 'there is extra text after the en passant square that is not the two move counters';

const FIELD_FAULTS: Record<string, string> = {
  [InvalidFen.Turn]: 'the side to move must be w or b',
  [InvalidFen.Castling]: 'the castling rights must be - or letters from KQkq',
  [InvalidFen.EpSquare]: 'the en passant square must be - or a square such as e3',
  [InvalidFen.Halfmoves]: 'the halfmove clock must be a number from 0 to 9999',
  [InvalidFen.Fullmoves]: 'the move number must be a number from 0 to 9999',
};

/** Reads a position of standard chess. Fields after the board may be left out. */
export function readFen(fen: string): FenReading {
  const text = asPasted(fen);
  const boardError = boardFault(text.split(/[\s_]/, 1)[0] ?? '');
  if (boardError) return { error: boardError };

  const setup = parseFen(text);
  if (setup.isErr) return { error: FIELD_FAULTS[setup.error.message] ?? EXTRA_TEXT };
  if (setup.value.remainingChecks) return { error: EXTRA_TEXT };
  const armyError = armyFault(setup.value);
  if (armyError) return { error: armyError };

  const position = Chess.fromSetup({ ...setup.value, castlingRights: possibleCastling(setup.value) });
  if (position.isOk) return { position: position.value };
  const { turn } = setup.value;
  return position.error.message === String(IllegalSetup.OppositeCheck)
    ? { error: `${SIDES[opposite(turn)]} is in check, but it is ${SIDES[turn]}'s move` }
    : { error: 'a pawn stands on the first or last rank' };
}

/** Whether text that may be PGN was meant as a FEN, even a faulty one. */
export function looksLikeFen(text: string): boolean {
  return /^[^\s/[{]+(\/[^\s/]*){3}[^\n]*$/.test(asPasted(text));
}

/** Undoes a PGN tag, a label or quotes around it, EPD's operations, and a word processor's dashes. */
function asPasted(fen: string): string {
  const text = fen.trim();
  const inner = /^\[?FEN:?\s*"?([^"\]]*)"?\]?$/i.exec(text) ?? /^["'“](.*)["'”]$/.exec(text);
  const bare = (inner?.[1] ?? text).trim().replace(/\p{Pd}/gu, '-');
  return bare.replace(/^((?:\S+ +){3}\S+) +[a-z]\w* .*;$/, '$1');
}

/** The first four fields, by which two positions are the same. */
export function withoutCounters(fen: string): string {
  return fen.split(' ', 4).join(' ');
}

/** For a FEN that is known to be good: a bad one throws. */
export function positionFromFen(fen: string): Chess {
  const reading = readFen(fen);
  if ('error' in reading) throw new Error(`Invalid FEN: ${reading.error}`);
  return reading.position;
}

/** chessops only says that a board is wrong, and allows the pockets and marks of other variants. */
function boardFault(board: string): string | undefined {
  if (!board) return 'the board is missing';
  const ranks = board.split('/');
  if (ranks.length !== 8) return `the board needs 8 ranks separated by "/", not ${ranks.length}`;
  for (const [index, rank] of ranks.entries()) {
    const stray = /[^pnbrqkPNBRQK1-8]/u.exec(rank);
    if (stray) return `rank ${8 - index} has ${JSON.stringify(stray[0])}, which is not a piece or a digit from 1 to 8`;
    const width = [...rank].reduce((sum, symbol) => sum + (Number(symbol) || 1), 0);
    if (width !== 8) return `rank ${8 - index} needs 8 squares, not ${width}`;
  }
  return undefined;
}

export function armyFault({ board }: Setup): string | undefined {
  for (const color of COLORS) {
    const kings = board.pieces(color, 'king').size();
    if (kings !== 1) return `${SIDES[color]} has ${kings ? `${kings} kings` : 'no king'}`;
    if (board.pieces(color, 'pawn').size() > 8) return `${SIDES[color]} has more than 8 pawns`;
    if (board[color].size() > 16) return `${SIDES[color]} has more than 16 pieces`;
  }
  return undefined;
}

/** chessops would castle as in Chess960 with a king or rook that has left home. */
export function possibleCastling({ board, castlingRights }: Pick<Setup, 'board' | 'castlingRights'>): SquareSet {
  let rights = castlingRights.intersect(SquareSet.corners());
  for (const color of COLORS) {
    const backrank = SquareSet.backrank(color);
    const home = backrank.intersect(SquareSet.fromFile(4));
    if (!board.pieces(color, 'king').intersects(home)) rights = rights.diff(backrank);
  }
  return rights;
}
