import type { GameMistake } from '@chessdrills/contracts/http';
import { headlineOf } from '@chessdrills/drills/review/headline';

/** Whether the coach's sentence with this code is about the mistake. A motif alone is wider than most sentences. */
function illustrates(code: string | undefined, mistake: GameMistake): boolean {
  return ['', mistake.explanations[0]?.code ?? ''].some(
    (cause) => headlineOf(1, [{ ...mistake, cause, isShortOfTime: false }]).explanations[0]?.code === code,
  );
}

const movesToSee = ({ refutation, betterLine }: GameMistake) => refutation.length || betterLine.length;

/**
 * The mistake to show beside the coach's sentence: one that the sentence is about, with the shortest line. The one on
 * screen stays while it fits, as someone may be reading it.
 */
export function exampleAmong<Found extends { mistake: GameMistake }>(
  found: Found[],
  code: string | undefined,
  shown?: Found,
): Found | undefined {
  const fitting = found.filter(({ mistake }) => illustrates(code, mistake));
  const pool = (fitting.length > 0 ? fitting : [...found]).sort(
    (a, b) => movesToSee(a.mistake) - movesToSee(b.mistake),
  );
  const isShown = ({ mistake }: Found) => mistake.fen === shown?.mistake.fen && mistake.move === shown.mistake.move;
  return pool.find(isShown) ?? pool[0];
}
