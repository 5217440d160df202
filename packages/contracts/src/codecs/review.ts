import type { GameMistake, ShownReview } from '@chessdrills/drills/review/schemas';
import type * as proto from '../analysis';
import { present } from '../present';
import { scoreCodec } from './score';

const scoreIn = (score: proto.Score | undefined) => scoreCodec.decode(present(score));

/** A mistake's card is only ever on a player's own. */
type Carded = GameMistake & { card?: proto.CardOfMistake };

export const mistakeCodec = {
  encode: ({ before, after, secondsLeft, card, ...mistake }: Carded): proto.GameMistake => ({
    ...mistake,
    before: scoreCodec.encode(before),
    after: scoreCodec.encode(after),
    secondsLeft: secondsLeft ?? undefined,
    card,
  }),
  decode: ({ before, after, secondsLeft, card, ...mistake }: proto.GameMistake) => ({
    ...mistake,
    before: scoreIn(before),
    after: scoreIn(after),
    secondsLeft: secondsLeft ?? null,
    card: card ?? null,
  }),
};

export const reviewCodec = {
  encode: ({ engine, evaluations, mistakes }: ShownReview & { mistakes: Carded[] }): proto.GameReview => ({
    engine,
    evaluations: evaluations.map((evaluation) => ({ ...evaluation, score: scoreCodec.encode(evaluation.score) })),
    mistakes: mistakes.map(mistakeCodec.encode),
  }),
  decode: ({ engine, evaluations, mistakes }: proto.GameReview) => ({
    engine,
    evaluations: evaluations.map((evaluation) => ({ ...evaluation, score: scoreIn(evaluation.score) })),
    mistakes: mistakes.map(mistakeCodec.decode),
  }),
};
