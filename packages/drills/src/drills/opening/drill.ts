import { positionFromFen, readMove } from '@chessdrills/chess';
import { TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import type { Line } from './line';

/** Why a card is asked. All but `new` are repeats. */
export type Occasion = 'new' | 'due' | 'missed' | 'early';

/** Its line leads to its position. It holds no name or comment, as those are the player's own text. */
export interface OpeningQuestion extends Line {
  fen: string;
  /** In SAN, the main move first. */
  prepared: string[];
  /** The id of the repertoire that it is from. */
  repertoire: string;
  occasion: Occasion;
}

interface OpeningSolution {
  prepared: string[];
  given: string;
  expected: string;
}

/** The answer that asks to be shown the move. It is a miss. */
export const DONT_KNOW = '?';

/** The move that the line goes on with. */
export function expectedMove({ prepared }: OpeningQuestion, given: string): string {
  return prepared.includes(given) ? given : (prepared[0] ?? '');
}

export const opening: Drill<OpeningQuestion, string, Line & Pick<OpeningQuestion, 'occasion'>, OpeningSolution> = {
  noun: 'a move in an opening',
  mostMillis: TIME_LIMIT_MILLIS,
  blank: '',
  unreadable: {
    reason: 'ILLEGAL_MOVE',
    message: `Answer with one legal move, such as Nf3 or g1f3, or with "${DONT_KNOW}" to be shown it.`,
  },

  prompt: ({ startFen, moves, occasion }) => ({ startFen, moves, occasion }),

  read({ fen }, { move = '' }) {
    if (move.trim() === DONT_KNOW) return '';
    const reading = readMove(positionFromFen(fen), move);
    return 'error' in reading ? undefined : reading.san;
  },

  mark: ({ prepared }, given) => ({ error: prepared.includes(given) ? 0 : 1 }),
  explain: (question, given) => ({ prepared: question.prepared, given, expected: expectedMove(question, given) }),
};
