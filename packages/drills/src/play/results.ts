import { readFen } from '@chessdrills/chess';
import { makeFen } from 'chessops/fen';
import type { Level } from '../drills/count/question';
import type { Answered } from '../progress/answered';
import { drillOf } from '../registry';
import type { Tagged } from './bodies';
import type { ClosedQuestion } from './events';
import type { Focus } from './sitting';

/** An answer from another device: what was asked and given, with no solution that could be worked out here. */
export type UnmarkedAnswer = Tagged<'result'> & {
  fen: string;
  time: number;
  millis: number;
  level?: Level;
  focus?: Focus;
};

type Kept = Pick<ClosedQuestion, 'question' | 'given' | 'millis'> & Partial<Pick<ClosedQuestion, 'sitting'>>;

/** What the practice app keeps of an answer, as yet unchecked against its schema. */
export function resultOf({ question, given, millis, sitting }: Kept, id: string, time: number): object {
  const { drill, fen, level, series, focus } = question;
  const asked = drillOf(question).toResult(question);
  return {
    id,
    time,
    millis,
    drill,
    fen,
    ...asked,
    given,
    level: level ?? undefined,
    series,
    focus,
    sittingLength: sitting?.length,
  };
}

/** Marks it by today's rules, as practice. Undefined if its drill could not have asked it. */
export function markAgain(result: UnmarkedAnswer): Answered | undefined {
  const [drill, reading] = [drillOf(result), readFen(result.fen)];
  if ('error' in reading) return undefined;
  const solved = drill.fromResult({ ...result, fen: makeFen(reading.position.toSetup()) }, reading.position);
  const given = solved && drill.read(solved.facts, solved.answer);
  if (!solved || given === undefined) return undefined;
  const { time, level, focus } = result;
  const [{ error }, millis] = [drill.mark(solved.facts, given), Math.min(result.millis, drill.mostMillis)];
  const marked = { drill: result.drill, ...solved.facts, given, error };
  return { ...marked, time, millis, level, focus, timedOut: false, ranked: false } as Answered;
}
