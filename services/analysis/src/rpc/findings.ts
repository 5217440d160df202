import {
  allMoves,
  attackBoard,
  hangingPieces,
  legalMove,
  moveBoard,
  numberedPieces,
  statusesOn,
  survey,
  type NumberedPiece,
  isCrowded,
  type NumberedPosition,
} from '@chessdrills/chess';
import type * as proto from '@chessdrills/contracts/analysis';
import { askedSquareMessage } from '@chessdrills/contracts/asked-square';
import { present } from '@chessdrills/contracts/present';
import { IDEA } from '@chessdrills/contracts/spellings';
import { explainExchange, explainSquare } from '@chessdrills/drills';
import { makeSquare, parseSquare, type Chess, type Color, type Square } from 'chessops';
import { makeFen } from 'chessops/fen';

export const fenOf = (position: Chess) => makeFen(position.toSetup());

export function controlMessages(position: Chess, squares: Iterable<Square>): proto.SquareControl[] {
  const [fen, surveyed] = [fenOf(position), survey(position)];
  return [...squares].map((square) => {
    const { pieces, ...asked } = explainSquare(fen, makeSquare(square));
    const flagsOf = new Map(statusesOn(surveyed, square).map(({ from, flags }) => [from, flags]));
    return {
      ...askedSquareMessage(asked),
      pieces: pieces.map((piece) => ({
        ...piece,
        square: piece.from,
        idea: IDEA.value(piece.idea),
        flags: present(flagsOf.get(present(parseSquare(piece.from)))).map((flag) => `PIECE_FLAG_${flag}` as const),
      })),
    };
  });
}

export function hangingMessage(position: Chess): proto.HangingPieces {
  if (position.isCheck()) return { pieces: [], obstacle: 'HANGING_OBSTACLE_CHECK' };
  if (isCrowded(position)) return { pieces: [], obstacle: 'HANGING_OBSTACLE_CROWDED' };
  const pieces = [...present(hangingPieces(position))].map((square) => {
    const { captures, ...exchange } = present(explainExchange(fenOf(position), makeSquare(square)));
    return { ...exchange, captures: captures.map(({ san }) => san) };
  });
  return { pieces, obstacle: 'HANGING_OBSTACLE_UNSPECIFIED' };
}

export function movesMessage(position: Chess): proto.LegalMoves {
  const moves = allMoves(position).map((move) => {
    const { san, uci } = legalMove(position, move);
    const after = position.clone();
    after.play(move);
    return { san, uci, fen: fenOf(after) };
  });
  return { moves, check: position.isCheck() };
}

export function pieceMessage(piece: NumberedPiece): proto.NumberedPiece {
  return { ...piece, square: makeSquare(piece.square) };
}

export function boardsMessage(numbered: NumberedPosition): proto.Boards {
  const side = (color: Color) => ({ attacks: attackBoard(numbered, color), moves: moveBoard(numbered, color) });
  return { pieces: numberedPieces(numbered).map(pieceMessage), white: side('white'), black: side('black') };
}
