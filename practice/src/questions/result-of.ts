import type { PracticeResult } from '@chessdrills/contracts/http';
import type { DrillQuestion, Given, SittingKind } from '@chessdrills/drills';

function askedIn(question: DrillQuestion): object {
  switch (question.drill) {
    case 'count':
    case 'board':
      return { asked: question.squares.map(({ square }) => square) };
    case 'hanging':
      return {};
    case 'result':
      return { distance: question.distance, result: question.result };
    case 'opening':
      return { prepared: question.prepared };
  }
}

export function resultOf(
  question: DrillQuestion,
  { level, series, focus }: SittingKind,
  answer: Pick<PracticeResult, 'id' | 'time' | 'millis'> & { given: Given },
): PracticeResult {
  const { drill, fen } = question;
  return { drill, fen, ...askedIn(question), level: level ?? undefined, series, focus, ...answer } as PracticeResult;
}
