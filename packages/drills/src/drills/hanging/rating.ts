import { positionFromFen } from '@chessdrills/chess';
import { opposite, parseSquare, type Chess, type Square, type SquareName } from 'chessops';
import type { RatingRule } from '../../ratings/rule';
import type { HangingFacts } from './make-question';

const BASE = { none: 450, loose: 400, defended: 750 };
const PER = { furtherPiece: 250, attackedButSafe: 90 };
/** Whoever sees nothing mostly says that nothing hangs. */
const GUESS = { none: 0.7, some: 0.05 };

function bearers(position: Chess, square: Square) {
  const { board } = position;
  const color = board.getColor(square) ?? 'white';
  return {
    isAttacked: position.kingAttackers(square, opposite(color), board.occupied).nonEmpty(),
    isDefended: position.kingAttackers(square, color, board.occupied).nonEmpty(),
  };
}

export const HANGING_RATING: RatingRule<HangingFacts, SquareName[]> = {
  subject: () => '',

  estimate({ fen, hanging }) {
    const position = positionFromFen(fen);
    const attacked = [...position.board.occupied].filter((square) => bearers(position, square).isAttacked).length;
    const isDefended = hanging.some((name) => bearers(position, parseSquare(name)).isDefended);
    const group = hanging.length === 0 ? 'none' : isDefended ? 'defended' : 'loose';
    const difficulty =
      BASE[group] +
      PER.furtherPiece * Math.max(0, hanging.length - 1) +
      PER.attackedButSafe * Math.max(0, attacked - hanging.length);
    return { group, difficulty, guess: hanging.length === 0 ? GUESS.none : GUESS.some };
  },
  meanGuess: 0.15,
  answerOf: (kind) => kind,
};
