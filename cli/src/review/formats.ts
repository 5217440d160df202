import { annotatedPgn, headingOf, mistakesBy, showMistake } from '@chessdrills/drills';
import type { Outcome } from './reviews';

function jsonOf(outcome: Outcome): object {
  if (outcome.kind === 'skipped') return { mistakes: [], skipped: outcome.reason };
  const { white, black, result } = headingOf(outcome.game);
  if (outcome.kind === 'others')
    return { mistakes: [], white, black, result, skipped: 'The player is not in this game' };
  const { game, review, side } = outcome;
  const mistakes = mistakesBy(review, side).map((mistake) => showMistake(game, mistake));
  return { mistakes, white, black, result, engine: review.engine };
}

export const asJson = (outcome: Outcome) => `${JSON.stringify({ game: outcome.record, ...jsonOf(outcome) })}\n`;

export function asPgn(outcome: Outcome): string {
  return outcome.kind === 'reviewed' ? annotatedPgn(outcome.game, outcome.review, outcome.side, outcome.original) : '';
}
