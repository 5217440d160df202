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
  /** `shown` is the first time that a move is asked after it was shown. */
  occasion: Occasion | 'shown';
  /** The move was on show, so playing it is no recall. */
  isShown?: boolean;
  /** The key of the position that the player asked to be drilled from. */
  from?: string;
}

/** The answer that asks to be shown the move. It is a miss. */
export const DONT_KNOW = '?';

/** The move that the line goes on with. */
export function expectedMove({ prepared }: OpeningQuestion, given: string): string {
  return prepared.includes(given) ? given : (prepared[0] ?? '');
}
