import type { Question, Verdict } from '@chessdrills/contracts/http';
import type { Failure } from '../../api/failure';

/** The refusal that ends a mixed sitting. */
export const isDone = (failure: Failure | null) => failure?.reason === 'TODAY_DONE' || failure?.reason === 'SET_DONE';

/** Whether a summary comes after this answer, in a sitting of any kind. */
export function isLast(question: Question | null, { summary, today, sitting }: Verdict): boolean {
  if (today) return today.spentMillis >= today.totalMillis;
  return question?.setId ? sitting.errors.length >= sitting.length : summary !== null;
}
