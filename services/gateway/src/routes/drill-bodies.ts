import type * as proto from '@chessdrills/contracts/drill';
import type {
  Answer,
  PlayerRecord,
  Question,
  QuestionRequest,
  Sitting,
  SittingSummary,
  Verdict,
} from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { FOCUS, LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import { squaresSolutionBody } from './squares-body';

// A drill's options, prompt and solution have the same fields in protobuf as in the routes, so they pass through.
// Protobuf has plain numbers and strings where the routes have closed sets; each route's response schema checks them.

type Solution = NonNullable<proto.Verdict['drill']>;

/** For the solutions that differ. */
const SOLUTION_BODIES: { [Case in Solution as Case['$case']]?: (solution: Case['value']) => object } = {
  count: squaresSolutionBody,
  board: squaresSolutionBody,
  result: (solution) => ({ ...solution, given: solution.given ?? null }),
};

export function askMessage({ drill, lists, library, newSitting, ...rest }: QuestionRequest) {
  const { fen, focus, ...options }: { fen?: string; focus?: Sitting['focus'] } = {
    ...rest,
    focus: 'focus' in rest ? rest.focus : undefined,
  };
  return {
    lists: lists && LIST_CHOICE.value(lists),
    exercise: {
      drill: { $case: drill, value: options } as proto.Exercise['drill'],
      libraryId: library,
      newSitting,
      fen,
      focus: focus && FOCUS.value(focus),
    },
  };
}

export function answerMessage({ counts, hanging, result, move = '' }: Answer): proto.Answer {
  if (counts) return { given: { $case: 'counts', value: { bySquare: counts } } };
  if (hanging) return { given: { $case: 'hanging', value: { squares: hanging } } };
  return { given: result ? { $case: 'result', value: result } : { $case: 'move', value: move } };
}

function sittingBody({ lists, level, focus, ...sitting }: proto.Sitting): Sitting {
  return { ...sitting, lists: LIST_CHOICE.word(lists), level: level ?? null, focus: FOCUS.find(focus) } as Sitting;
}

function summaryBody({ scores, suggestedLevel, points, ...means }: proto.SittingSummary): SittingSummary {
  return {
    ...means,
    scores: scores.map((score) => ({ ...score, previousBest: score.previousBest ?? null })),
    suggestedLevel: suggestedLevel ?? null,
    points: points && { ...points, previousBest: points.previousBest ?? null },
  } as SittingSummary;
}

export function questionBody(response: proto.AskQuestionResponse): Question {
  const { drill, limitMillis, ...question } = present(response.question);
  const { $case, value: prompt } = present(drill);
  const sitting = sittingBody(present(question.sitting));
  const { lists, level } = sitting;
  return { drill: $case, ...question, ...prompt, lists, level, limitMillis: limitMillis ?? null, sitting } as Question;
}

export function verdictBody(response: proto.AnswerQuestionResponse): Verdict {
  const { drill, outcome, summary, ...verdict } = present(response.verdict);
  const { $case, value: solution } = present(drill);
  const sitting = sittingBody(present(verdict.sitting));
  return {
    drill: $case,
    ...verdict,
    ...(SOLUTION_BODIES[$case]?.(solution as never) ?? solution),
    outcome: OUTCOME.word(outcome),
    lists: sitting.lists,
    sitting,
    summary: summary ? summaryBody(summary) : null,
  } as Verdict;
}

export function recordBody({ record }: proto.GetRecordResponse): PlayerRecord {
  const { defaultLists, personalBests, bestPoints, sitting, openRanked } = present(record);
  return {
    defaultLists: LIST_CHOICE.word(defaultLists),
    personalBests,
    bestPoints,
    sitting: sitting ? sittingBody(sitting) : null,
    openRanked: openRanked ? { ...openRanked, lists: LIST_CHOICE.word(openRanked.lists) } : null,
  } as PlayerRecord;
}
