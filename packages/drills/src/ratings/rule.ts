import type { PositionKind } from '../positions/pool';

/** What a question's features say of it, before anyone has answered it. */
export interface Estimate {
  /** Questions that are alike. Calibration moves them together. */
  group: string;
  /** The rating at which a player sees the answer half the time. */
  difficulty: number;
  /** The chance of being right without seeing it. */
  guess: number;
}

/** How a drill's questions are rated. It reads only the facts, so that past answers can be rated too. */
export interface RatingRule<Facts, Given> {
  /** What is asked about the position. With the position, it is the question's identity. */
  subject(facts: Facts): string;
  estimate(facts: Facts): Estimate;
  /** The mean of `guess` over the drill's questions. */
  meanGuess: number;
  /** Left out: an answer is right if it has no error. */
  isRight?(facts: Facts, given: Given): boolean;
  /** Given if a kind of position says something of its answer. Aiming then chooses among kinds that say the same. */
  answerOf?(kind: PositionKind): string;
}

/** How many pieces and pawns are on the board. */
export const menIn = (fen: string) => fen.slice(0, fen.indexOf(' ')).replace(/[^a-z]/gi, '').length;
