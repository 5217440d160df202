import type { Recap } from '../drill';
import { inEnglish } from '../explanations/english';
import type { Focus } from '../play/sitting';
import { drillOf, type DrillName } from '../registry';
import type { Answered } from './answered';
import type { Progress } from './progress';
import { isSlow, NO_RETRIES } from './retries';
import { trackOf, type Track } from './tracks';

/** An answer as a player's history keeps it, with no English. */
export interface PastAnswer extends Recap {
  drill: DrillName;
  track: Track;
  focus?: Focus;
  time: string;
  fen: string;
  millis: number;
  error: number;
  slow: boolean;
  timedOut: boolean;
}

/** `before` is the progress without this answer, which says whether it was slow. */
export function pastAnswer(before: Progress, answered: Answered): PastAnswer {
  const { drill, focus, fen, millis, error, timedOut } = answered;
  const definition = drillOf(answered);
  const slow = definition.retry !== null && isSlow(before.retries[drill] ?? NO_RETRIES, answered);
  const time = new Date(answered.time).toISOString();
  const recap = definition.recap(answered, answered.given, timedOut);
  return { drill, track: trackOf(answered), focus, time, fen, millis, error, slow, timedOut, ...recap };
}

export function withRecap(past: PastAnswer): PastAnswer & { recap: string } {
  return { ...past, recap: inEnglish(drillOf(past).sentences, past.explanations) };
}
