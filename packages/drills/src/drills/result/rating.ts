import { materialLead, positionFromFen } from '@chessdrills/chess';
import type { RatingRule } from '../../ratings/rule';
import { RESULTS, type Result } from './kinds';
import type { ResultQuestion } from './make-question';

const WIN = { level: 1_400, perPawn: 300, easiest: 400 };
const DRAW = { level: 500, perMan: 20, perPawn: 250, hardest: 1_500 };
const PER_MOVE_LEFT = 20;
const GUESS = 1 / RESULTS.length;

/** A win against the material is no harder than one with level material, or hard questions would teach the wrong guess. */
export const RESULT_RATING: RatingRule<Pick<ResultQuestion, 'fen' | 'distance' | 'result'>, Result | null> = {
  subject: ({ result }) => result,

  estimate({ fen, distance, result }) {
    const { board } = positionFromFen(fen);
    const lead = materialLead(board, result === 'black' ? 'black' : 'white');
    const difficulty =
      result === 'draw'
        ? Math.min(
            DRAW.hardest,
            DRAW.level + DRAW.perMan * (board.occupied.size() - 10) + DRAW.perPawn * Math.abs(lead),
          )
        : Math.max(WIN.easiest, WIN.level - WIN.perPawn * Math.max(0, lead));
    const group = `${result === 'draw' ? 'draw' : lead > 0 ? 'ahead' : 'notAhead'}${distance}`;
    return { group, difficulty: difficulty + PER_MOVE_LEFT * (distance - 5), guess: GUESS };
  },
  meanGuess: GUESS,
  answerOf: (kind) => kind,
};
