import { positionFromFen } from '@chessdrills/chess';
import { submissionCodec } from '@chessdrills/contracts/codecs';
import { drillOf, type Submission, type Drill, type DrillTypes, type Mark } from '@chessdrills/drills';
import type { RecordEvent } from '../domain/record';
import type { DecodedEvent } from './logs';

/** Lasts as long as the event is in hand, or its page is kept. */
const marks = new WeakMap<object, Mark>();

/** Solves the question again from its position, as is done for a result from the practice app. */
function markToday(submission: Submission): Mark {
  const drill: Pick<Drill<DrillTypes>, 'toResult' | 'fromResult' | 'mark'> = drillOf(submission);
  const { fen, given } = submission;
  const result = { ...drill.toResult(submission), fen, given };
  return drill.mark(drill.fromResult(result, positionFromFen(fen))?.facts ?? submission, given);
}

/** A ranked answer as today's rules mark it. Where they agree with the old mark, it is the same object. */
export function markedAgain({ change, closed }: DecodedEvent): RecordEvent | undefined {
  if (change?.type !== 'answered' || !closed?.drill) return change;
  const mark = marks.get(closed) ?? markToday(submissionCodec.decode(closed.drill));
  marks.set(closed, mark);
  return mark.error === change.error && mark.points === change.points ? change : { ...change, ...mark };
}
