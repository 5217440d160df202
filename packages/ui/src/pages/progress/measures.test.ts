import { NO_PROGRESS, reportProgress, withAnswered } from '@chessdrills/drills';
import { formBasis } from './measures';

function trendOf(...errors: number[]) {
  const board = { drill: 'board' as const, fen: '', squares: [], given: {}, time: 0, millis: 60_000 };
  const answers = errors.map((error) => ({ ...board, error, timedOut: false, ranked: false }));
  return reportProgress(answers.reduce(withAnswered, NO_PROGRESS), 30_000).trends[0]!;
}

test('figures from the latest answers say how many those are', () => {
  expect([trendOf(3), trendOf(0, 3, 0)].map((trend) => [formBasis(trend), trend.form.meanError])).toEqual([
    ['1 answer', 3],
    ['Last 1 of 3 answers', 0],
  ]);
});
