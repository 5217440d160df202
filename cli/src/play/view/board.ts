import { nodeOf, positionOf } from '@chessdrills/chess';
import { FILE_NAMES, parseSquare, type Piece, ROLES, type Square, squareFile, squareRank, SquareSet } from 'chessops';
import { makePiece } from 'chessops/fen';
import type { PlayState } from '../state';
import { type Theme, paint, type Shade } from './theme';
import { pictureOf } from './pictures';

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const SYMBOLS = { white: '♙♘♗♖♕♔', black: '♟♞♝♜♛♚' };

/** The squares as the players see them, row by row from the top. */
export function rowsOf({ game, options, isFlipped }: PlayState): Square[][] {
  const side = options.orientation === 'turn' ? positionOf(nodeOf(game)).position.turn : options.orientation;
  const mirror = (side === 'white') !== isFlipped ? 56 : 7;
  return EIGHT.map((y) => EIGHT.map((x) => (y * 8 + x) ^ mirror));
}

/** A square is about as wide as it is high, with a middle column for its piece. */
export const squareWidth = (size: number) => 2 * size + 1;

/** The board with its coordinates. `size` is the height of a square in lines. */
export function drawBoard(state: PlayState, theme: Theme, size: number): string[] {
  const node = nodeOf(state.game);
  const { position } = positionOf(node);
  const moved = [0, 2].map((start) => parseSquare(node.played?.uci.slice(start, start + 2) ?? ''));
  const checked = position.isCheck() ? position.board.kingOf(position.turn) : undefined;
  const shadeOf = (square: Square): Shade => {
    const plain = SquareSet.lightSquares().has(square) ? 'light' : 'dark';
    if (theme.chalk.level === 0) return plain;
    return square === checked ? 'check' : moved.includes(square) ? `${plain}Moved` : plain;
  };

  const rows = rowsOf(state);
  const lines = rows.flatMap((squares) => {
    const cells = squares.map((square) => drawSquare(state, theme, size, position.board.get(square), shadeOf(square)));
    return Array.from({ length: size }, (_, y) => {
      const label = y === size >> 1 ? theme.chalk.dim(squareRank(squares[0] ?? 0) + 1) : ' ';
      return `${label} ${cells.map((cell) => cell[y]).join('')}`;
    });
  });
  const files = (rows[0] ?? []).map((square) => centred(FILE_NAMES[squareFile(square)] ?? '', size, ' '));
  return [...lines, `  ${theme.chalk.dim(files.join(''))}`];
}

export function pieceText(piece: Piece, { options }: PlayState, theme: Theme): string {
  const isLetter =
    theme.isAscii || options.pieces === 'letters' || (options.pieces === 'auto' && theme.chalk.level === 0);
  if (isLetter) return makePiece(piece);
  // In colour, the solid symbols serve both sides.
  return SYMBOLS[theme.chalk.level > 0 ? 'black' : piece.color].charAt(ROLES.indexOf(piece.role));
}

function drawSquare(state: PlayState, theme: Theme, size: number, piece: Piece | undefined, shade: Shade): string[] {
  const width = squareWidth(size);
  const lines = Array.from({ length: size }, (_, y) => y);
  const text = piece && pieceText(piece, state, theme);
  if (theme.chalk.level === 0) {
    if (size === 1) return [` ${text ?? '.'} `];
    const fill = shade === 'dark' ? '░' : ' ';
    return lines.map((y) => (text && y === size >> 1 ? centred(` ${text} `, size, fill) : fill.repeat(width)));
  }

  const covers = piece && state.options.pieces === 'auto' ? pictureOf(piece.role, width, 2 * size) : undefined;
  const lineAt = (y: number) => {
    if (!covers) return centred(text && y === size >> 1 ? text : ' ', size, ' ');
    const halves = (x: number) => Number(covers(x, 2 * y)) + 2 * Number(covers(x, 2 * y + 1));
    return Array.from({ length: width }, (_, x) => ' ▀▄█'.charAt(halves(x))).join('');
  };
  return lines.map((y) => paint(theme, lineAt(y), piece?.color ?? 'black', shade));
}

function centred(text: string, size: number, fill: string): string {
  const margin = fill.repeat((squareWidth(size) - text.length) / 2);
  return `${margin}${text}${margin}`;
}
