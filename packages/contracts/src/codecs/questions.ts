// The drill service encodes what `packages/drills` tells a player, and the gateway decodes it again.
import type { Answer as PlainAnswer, Exercise } from '@chessdrills/drills';
import type * as proto from '../drill';
import { PlayerRecord, Question, Verdict, type Answer, type QuestionRequest, type Sitting } from '../http';
import { present } from '../present';
import { FOCUS, LIST_CHOICE, OUTCOME } from '../spellings';
import { answerCodecOf, codecOf, oneOf } from './drills';

export const focusMessage = (focus?: Sitting['focus']) => (focus ? FOCUS.value(focus) : 'FOCUS_UNSPECIFIED');

export const exerciseCodec = {
  encode: ({
    drill,
    library = '',
    fen = '',
    focus,
    newSitting = false,
    lists,
    ...options
  }: QuestionRequest): proto.Exercise => ({
    drill: oneOf(drill, codecOf(drill, 'options').encode(options)),
    libraryId: library,
    fen,
    newSitting,
    focus: focusMessage(focus),
  }),
  decode: ({ drill, libraryId, fen, focus, newSitting }: Partial<proto.Exercise> = {}): Exercise => ({
    ...(drill && codecOf(drill.$case, 'options').decode(drill.value)),
    drill: drill?.$case ?? 'count',
    library: libraryId,
    fen,
    newSitting,
    focus: FOCUS.find(focus),
  }),
};

export const answerCodec = {
  encode(answer: Answer): proto.Answer {
    const [field, value] = present(Object.entries(answer)[0]);
    return { given: oneOf(field, answerCodecOf(field).encode(value)) };
  },
  decode: ({ given }: Partial<proto.Answer> = {}): PlainAnswer =>
    given ? { [given.$case]: answerCodecOf(given.$case).decode(given.value) } : {},
};

const sittingCodec = {
  encode: ({ lists, level, focus, ...sitting }: Sitting): proto.Sitting => ({
    ...sitting,
    lists: LIST_CHOICE.value(lists),
    level: level ?? undefined,
    focus: focusMessage(focus),
  }),
  decode: ({ lists, level, focus, ...sitting }: proto.Sitting) => ({
    ...sitting,
    lists: LIST_CHOICE.word(lists),
    level: level ?? null,
    focus: FOCUS.find(focus),
  }),
};

export const questionCodec = {
  encode: ({
    drill,
    id,
    fen,
    sitting,
    elapsedMillis,
    limitMillis,
    lists,
    level,
    setId,
    today,
    ...prompt
  }: Question): proto.Question => ({
    drill: oneOf(drill, codecOf(drill, 'prompt').encode(prompt)),
    id,
    fen,
    sitting: sittingCodec.encode(sitting),
    elapsedMillis,
    limitMillis: limitMillis ?? undefined,
    setId,
    today,
  }),
  decode({ drill, limitMillis, ...question }: proto.Question): Question {
    const [{ $case, value }, sitting] = [present(drill), sittingCodec.decode(present(question.sitting))];
    const common = {
      ...question,
      lists: sitting.lists,
      level: sitting.level,
      limitMillis: limitMillis ?? null,
      sitting,
    };
    return Question.parse({ drill: $case, ...common, ...codecOf($case, 'prompt').decode(value) });
  },
};

export const verdictCodec = {
  encode: ({
    drill,
    outcome,
    error,
    millis,
    isPrivate,
    sitting,
    summary,
    playerRating,
    lists,
    today,
    ...solution
  }: Verdict): proto.Verdict => ({
    drill: oneOf(drill, codecOf(drill, 'solution').encode(solution)),
    outcome: OUTCOME.value(outcome),
    error,
    millis,
    isPrivate,
    playerRating,
    today,
    sitting: sittingCodec.encode(sitting),
    summary: summary
      ? {
          ...summary,
          scores: summary.scores.map((score) => ({ ...score, previousBest: score.previousBest ?? undefined })),
          suggestedLevel: summary.suggestedLevel ?? undefined,
          rating: summary.rating,
          points: summary.points && { ...summary.points, previousBest: summary.points.previousBest ?? undefined },
        }
      : undefined,
  }),
  decode({ drill, outcome, summary, ...verdict }: proto.Verdict): Verdict {
    const [{ $case, value }, sitting] = [present(drill), sittingCodec.decode(present(verdict.sitting))];
    return Verdict.parse({
      drill: $case,
      ...verdict,
      ...codecOf($case, 'solution').decode(value),
      outcome: OUTCOME.word(outcome),
      lists: sitting.lists,
      sitting,
      summary: summary
        ? {
            ...summary,
            scores: summary.scores.map((score) => ({ ...score, previousBest: score.previousBest ?? null })),
            suggestedLevel: summary.suggestedLevel ?? null,
            points: summary.points && { ...summary.points, previousBest: summary.points.previousBest ?? null },
          }
        : null,
    });
  },
};

export const recordCodec = {
  encode: ({ defaultLists, sitting, openRanked, ...bests }: PlayerRecord): proto.Record => ({
    ...bests,
    defaultLists: LIST_CHOICE.value(defaultLists),
    sitting: sitting ? sittingCodec.encode(sitting) : undefined,
    openRanked: openRanked ? { ...openRanked, lists: LIST_CHOICE.value(openRanked.lists) } : undefined,
  }),
  decode: ({ defaultLists, sitting, openRanked, ...bests }: proto.Record): PlayerRecord =>
    PlayerRecord.parse({
      ...bests,
      defaultLists: LIST_CHOICE.word(defaultLists),
      sitting: sitting ? sittingCodec.decode(sitting) : null,
      openRanked: openRanked ? { ...openRanked, lists: LIST_CHOICE.word(openRanked.lists) } : null,
    }),
};
