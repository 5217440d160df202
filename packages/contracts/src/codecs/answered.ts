import type { Answered, Attempt } from '@chessdrills/drills';
import type { DrillEvent, QuestionClosed } from '../drill';
import { present } from '../present';
import { FOCUS } from '../spellings';
import { codecOf, oneOf } from './drills';

/** What a published answer says was asked and given. */
export const attemptCodec = {
  encode: (attempt: Pick<Attempt, 'drill' | 'fen' | 'given' | 'level'>): QuestionClosed['drill'] =>
    oneOf(attempt.drill, codecOf(attempt.drill, 'facts').encode(attempt)),
  decode: ({ $case, value }: NonNullable<QuestionClosed['drill']>) =>
    ({ ...codecOf($case, 'facts').decode(value), drill: $case }) as Attempt,
};

function answerTo(closed: QuestionClosed, time: Date): Answered | undefined {
  const { drill, outcome, millis, error } = closed;
  const timedOut = outcome === 'OUTCOME_TIMED_OUT';
  if (!drill || !(timedOut || outcome === 'OUTCOME_ANSWERED')) return undefined;
  return {
    ...attemptCodec.decode(drill),
    time: time.getTime(),
    millis,
    error,
    timedOut,
    ranked: closed.lists !== 'LISTS_NONE',
    focus: FOCUS.find(closed.focus),
    isPrivate: closed.isPrivate || undefined,
  };
}

/** Undefined unless the event is a scored answer, here or in the practice app, in a drill that this version knows. */
export function answeredIn({ event }: DrillEvent, time: Date): Answered | undefined {
  if (event?.$case === 'resultUploaded') return answerTo(present(event.value.closed), present(event.value.answerTime));
  return event?.$case === 'questionClosed' ? answerTo(event.value, time) : undefined;
}
