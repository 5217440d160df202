import { squareError } from '../drills/count/marking';
import type { Idea } from '../drills/count/question';
import { drillOf } from '../registry';
import { isSeenAhead, isUnseen, type Answered, type Submission } from './answered';
import { hardestIdea } from './skills';
import type { Trial } from './trials';

/** Each counted square's own error, under its hardest idea. A square that no piece bears on has no idea. */
export function squareErrorsIn(submission: Submission): { idea: Idea; error: number }[] {
  if (!('squares' in submission)) return [];
  return submission.squares
    .filter(({ ideas }) => ideas.length > 0)
    .map((asked) => ({ idea: hardestIdea(asked), error: squareError(asked, submission.given[asked.square]) }));
}

/** Whether an answer says anything of what its player can see. */
export function showsSkill(answered: Answered): boolean {
  return !answered.timedOut && isUnseen(answered) && !isSeenAhead(answered);
}

/** What an answer tested, as Progress counts it. */
export function trialsIn(answered: Answered): Trial[] {
  if (!showsSkill(answered)) return [];
  const trials = drillOf(answered).trials?.(answered, answered.given);
  return trials ?? squareErrorsIn(answered).map(({ idea, error }) => ({ idea, missed: error > 0 }));
}
