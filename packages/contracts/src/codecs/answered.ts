import type { Answered, Submission } from '@chessdrills/drills';
import type { DrillEvent, QuestionClosed } from '../drill';
import { present } from '../present';
import { FOCUS } from '../spellings';
import { codecOf, oneOf } from './drills';

/** What a published answer says was asked and given. */
export const submissionCodec = {
  encode: (submission: Pick<Submission, 'drill' | 'fen' | 'given' | 'level'>): QuestionClosed['drill'] =>
    oneOf(submission.drill, codecOf(submission.drill, 'facts').encode(submission)),
  decode: ({ $case, value }: NonNullable<QuestionClosed['drill']>) =>
    ({ ...codecOf($case, 'facts').decode(value), drill: $case }) as Submission,
};

function answerTo(closed: QuestionClosed, time: Date): Answered | undefined {
  const { drill, outcome, millis, error } = closed;
  const timedOut = outcome === 'OUTCOME_TIMED_OUT';
  if (!drill || !(timedOut || outcome === 'OUTCOME_ANSWERED')) return undefined;
  return {
    ...submissionCodec.decode(drill),
    time: time.getTime(),
    millis,
    error,
    timedOut,
    ranked: closed.lists !== 'LISTS_NONE',
    focus: FOCUS.find(closed.focus),
    difficulty: closed.difficulty,
    isPrivate: closed.isPrivate || undefined,
  };
}

/** Undefined unless the event is a scored answer, here or in the practice app, in a drill that this version knows. */
export function answeredIn({ event }: DrillEvent, time: Date): Answered | undefined {
  if (event?.$case === 'resultUploaded') return answerTo(present(event.value.closed), present(event.value.answerTime));
  return event?.$case === 'questionClosed' ? answerTo(event.value, time) : undefined;
}
