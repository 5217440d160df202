import { type Chess, kingCastlesTo, makeSquare, makeUci, type NormalMove, roleToChar, type Square } from 'chessops';
import { castlingSide, normalizeMove } from 'chessops/chess';
import { makeSan } from 'chessops/san';

export const NOTATIONS = ['san', 'long', 'uci', 'figurine'] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface LegalMove {
  /** As chessops has it: in castling, the king goes to its rook's square. */
  move: NormalMove;
  san: string;
  /** Standard UCI: castling is the king's two steps. */
  uci: string;
}

const FIGURINES = { white: '♔♕♖♗♘', black: '♚♛♜♝♞' };

/** Names a move that is known to be legal. Castling may be given either way. */
export function legalMove(position: Chess, given: NormalMove): LegalMove {
  const move = normalizeMove(position, given) as NormalMove;
  return { move, san: makeSan(position, move), uci: makeUci({ ...move, to: landingSquare(position, move) }) };
}

/** Where the moving piece ends up, which in castling is not `move.to`. */
export function landingSquare(position: Chess, move: NormalMove): Square {
  const side = castlingSide(position, move);
  return side ? kingCastlesTo(position.turn, side) : move.to;
}

/** `position` is the one before the move. */
export function writeMove(position: Chess, { move, san, uci }: LegalMove, notation: Notation): string {
  switch (notation) {
    case 'san':
      return san;
    case 'uci':
      return uci;
    case 'figurine':
      return san.replace(/[KQRBN]/g, (letter) => FIGURINES[position.turn].charAt('KQRBN'.indexOf(letter)));
    case 'long': {
      if (castlingSide(position, move)) return san;
      const role = position.board.getRole(move.from) ?? 'pawn';
      const letter = role === 'pawn' ? '' : roleToChar(role).toUpperCase();
      const ending = /(=.)?[+#]?$/.exec(san)?.[0] ?? '';
      return `${letter}${makeSquare(move.from)}${san.includes('x') ? 'x' : '-'}${makeSquare(move.to)}${ending}`;
    }
  }
}
