import { isRanked, type AskedQuestion, type Channel } from '@chessdrills/drills';
import { Refusal, type Caller } from '@chessdrills/runtime';

export function channelOf({ scopes }: Caller): Channel {
  return scopes ? 'api' : 'web';
}

/** A key is for practice, so it can neither see nor answer a ranked question that is open in the app. */
export function requirePracticeForKey(caller: Caller, question: AskedQuestion | null | undefined): void {
  if (channelOf(caller) === 'web' || !question || !isRanked(question)) return;
  throw new Refusal('FAILED_PRECONDITION', 'RANKED_QUESTION_OPEN', 'Finish your ranked question in the app first.');
}
