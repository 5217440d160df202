import {
  afterMove,
  attackersOf,
  moveBoard,
  moversTo,
  numberPieces,
  pieceWithNumber,
  readMove,
  readSquare,
  squaresAttackedBy,
  type NumberedPosition,
} from '@chessdrills/chess';
import { Position, type ChessServiceImplementation } from '@chessdrills/contracts/analysis';
import { asPlayer, invalid, Refusal, type Called } from '@chessdrills/runtime';
import { COLORS, makeSquare, SquareSet, type Color, type Square } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import { boardsMessage, controlMessages, fenOf, hangingMessage, movesMessage, pieceMessage } from './findings';
import { validPosition } from './valid-position';

const MOST_MOVES = 1_000;
const EVERYTHING = { control: true, hanging: true, moves: true, boards: true };

function positionIn({ fen, moves }: Position = Position.create()): NumberedPosition {
  if (moves.length > MOST_MOVES) throw invalid('TOO_MANY_MOVES', `Give at most ${MOST_MOVES} half-moves.`);
  const start = validPosition(fen || INITIAL_FEN);
  return moves.reduce((before, text, index) => {
    const played = readMove(before.position, text);
    if ('error' in played) throw invalid('INVALID_MOVE', `Half-move ${index + 1}: ${played.error}`);
    return afterMove(before, played.move);
  }, numberPieces(start));
}

function validSquare(given: string): Square {
  const square = readSquare(given);
  if (square === undefined) throw invalid('INVALID_SQUARE', 'A square is "a1" to "h8", or "0" to "63".');
  return square;
}

function validColors(given: string): Color[] {
  const colors = COLORS.filter((color) => !given || color === given.toLowerCase());
  if (colors.length === 0) throw invalid('INVALID_COLOR', 'A colour is "white" or "black".');
  return colors;
}

function validNumber(given = 0): number {
  if (given !== 0 && Math.abs(given) <= 16) return given;
  throw invalid('INVALID_PIECE', "Give a piece's square, or its number: 1 to 16 for White, -1 to -16 for Black.");
}

export function chessRpc(): ChessServiceImplementation<Called> {
  return {
    analyse(request, call) {
      asPlayer(call);
      const numbered = positionIn(request.position);
      const { position } = numbered;
      const chosen = request.squares.map(validSquare).reduce((set, square) => set.with(square), SquareSet.empty());
      const topics = request.topics && Object.values(request.topics).includes(true) ? request.topics : EVERYTHING;
      return Promise.resolve({
        fen: fenOf(position),
        control: topics.control ? controlMessages(position, chosen.isEmpty() ? SquareSet.full() : chosen) : [],
        hanging: topics.hanging ? hangingMessage(position) : undefined,
        moves: topics.moves ? movesMessage(position) : undefined,
        boards: topics.boards ? boardsMessage(numbered) : undefined,
      });
    },

    queryPiece({ position, piece: which }, call) {
      asPlayer(call);
      const numbered = positionIn(position);
      const number = which?.$case === 'square' ? numbered.numbers[validSquare(which.value)] : validNumber(which?.value);
      const piece = pieceWithNumber(numbered, number ?? 0);
      if (!piece) throw new Refusal('NOT_FOUND', 'PIECE_NOT_FOUND', 'There is no such piece on the board.');
      const bit = 2 ** Math.abs(piece.number);
      return Promise.resolve({
        piece: pieceMessage(piece),
        attacks: squaresAttackedBy(numbered, piece.number).map(makeSquare),
        moves: moveBoard(numbered, piece.color).flatMap((sum, square) => (sum & bit ? makeSquare(square) : [])),
      });
    },

    querySquare(request, call) {
      asPlayer(call);
      const numbered = positionIn(request.position);
      const [square, colors] = [validSquare(request.square), validColors(request.color)];
      return Promise.resolve({
        attackers: colors.flatMap((color) => attackersOf(numbered, color, square)).map(pieceMessage),
        movers: colors.flatMap((color) => moversTo(numbered, color, square)).map(pieceMessage),
      });
    },
  };
}
