import { COLORS, kingAttacks } from 'chessops';
import { isImpossibleCheck, isStandardMaterialSide } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { readFen } from '../fen';
import { SIDES } from '../words';

/** Why no game could reach a position. Stricter than `readFen`, which only asks that the rules can work on it. */
export function whyImpossible(fen: string): string | undefined {
  const reading = readFen(fen);
  if ('error' in reading) return kingsTouch(fen) ? 'the kings stand next to each other' : reading.error;
  const { position } = reading;
  const crowded = COLORS.find((color) => !isStandardMaterialSide(position.board, color));
  if (crowded) return `${SIDES[crowded]} has more promoted pieces than missing pawns`;
  return isImpossibleCheck(position) ? `no move could have given this check to ${SIDES[position.turn]}` : undefined;
}

function kingsTouch(fen: string): boolean {
  const setup = parseFen(fen);
  if (setup.isErr) return false;
  const { board } = setup.value;
  const white = board.kingOf('white');
  return white !== undefined && kingAttacks(white).intersects(board.pieces('black', 'king'));
}
