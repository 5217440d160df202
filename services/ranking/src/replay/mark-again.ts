import { positionFromFen } from '@chessdrills/chess';
import { submissionCodec } from '@chessdrills/contracts/codecs';
import { drillOf, type Submission, type Drill, type DrillTypes, type Mark } from '@chessdrills/drills';
import { Fold, type ChangeSource } from './fold';
import type { Change, DecodedEvent } from './logs';
import type { Task } from './task';

/** Solves the question again from its position, as is done for a result from the practice app. */
function markToday(submission: Submission): Mark {
  const drill: Pick<Drill<DrillTypes>, 'toResult' | 'fromResult' | 'mark'> = drillOf(submission);
  const { fen, given } = submission;
  const result = { ...drill.toResult(submission), fen, given };
  return drill.mark(drill.fromResult(result, positionFromFen(fen))?.facts ?? submission, given);
}

/** A ranked answer as today's rules mark it. Where they agree with the old mark, it is the same object. */
function markedAgain({ change, decoded: { event } }: DecodedEvent): Change | undefined {
  if (change?.type !== 'answered' || event?.$case !== 'questionClosed' || !event.value.drill) return change;
  const mark = markToday(submissionCodec.decode(event.value.drill));
  return mark.error === change.error && mark.points === change.points ? change : { ...change, ...mark };
}

/** Everyone's records under today's marks. They follow the code, so no checkpoint holds them. */
export async function foldMarkedAgain({ logs, roster, moment }: Task): Promise<{ fold: Fold; marksChanged: number }> {
  let marksChanged = 0;
  const source: ChangeSource = {
    async *changes(only) {
      for await (const all of logs.answers(only)) {
        const events = all.filter(({ playerId, time }) => time <= moment && !roster.erased.has(playerId));
        const changes = events.map(markedAgain);
        if (!only) marksChanged += events.filter(({ change }, index) => change !== changes[index]).length;
        yield { changes: changes.filter((change) => change !== undefined) };
      }
    },
  };
  const fold = await new Fold([moment]).fromStart(source);
  return { fold, marksChanged };
}
