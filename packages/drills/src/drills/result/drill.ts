import { POINTS, TIME_LIMIT_MILLIS } from '../../defaults';
import type { Drill } from '../../drill';
import { RESULTS, type Result } from './kinds';
import type { ResultQuestion } from './make-question';

export function pointsFor(actual: Result, given: Result | null): number {
  if (given !== actual) return 0;
  return actual === 'draw' ? POINTS.draw : POINTS.winner;
}

export const result: Drill<
  ResultQuestion,
  Result | null,
  Pick<ResultQuestion, 'distance' | 'leadUpFen' | 'leadUp'>,
  Pick<ResultQuestion, 'result' | 'ending'> & { given: Result | null; points: number }
> = {
  noun: 'a question on a game’s result',
  mostMillis: TIME_LIMIT_MILLIS,
  blank: null,
  unreadable: { reason: 'WRONG_ANSWER_KIND', message: 'Answer with a result: white, draw or black.' },

  prompt: ({ distance, leadUpFen, leadUp }) => ({ distance, leadUpFen, leadUp }),
  read: (_question, answer) => RESULTS.find((known) => known === answer.result),
  mark: (question, given) => ({ error: given === question.result ? 0 : 1, points: pointsFor(question.result, given) }),
  explain: ({ result, ending }, given) => ({ result, ending, given, points: pointsFor(result, given) }),
};
