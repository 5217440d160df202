import { plainAskedSquare } from '@chessdrills/contracts/asked-square';
import type { DrillEvent, QuestionClosed } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { FOCUS } from '@chessdrills/contracts/spellings';
import { LEVELS, type Answered, type Distance, type Facts, type Result } from '@chessdrills/drills';
import type { SquareName } from 'chessops';

function factsIn(drill: NonNullable<QuestionClosed['drill']>): Facts & Pick<Answered, 'level'> {
  switch (drill.$case) {
    case 'count':
    case 'board': {
      const { question, given } = drill.value;
      const { fen, squares, source } = present(question);
      const level = LEVELS.find((known) => known === drill.value.level);
      return { drill: drill.$case, fen, source, squares: squares.map(plainAskedSquare<SquareName>), given, level };
    }
    case 'hanging': {
      const { fen, source, hanging, ticked } = drill.value;
      return { drill: 'hanging', fen, source, hanging: hanging as SquareName[], given: ticked as SquareName[] };
    }
    case 'result': {
      const { fen, distance, result, given = null } = drill.value;
      const guess = { distance: distance as Distance, result: result as Result, given: given as Result | null };
      return { drill: 'result', fen, ...guess };
    }
    case 'opening':
      return { drill: 'opening', ...drill.value };
  }
}

function answerTo(closed: QuestionClosed, time: Date): Answered | undefined {
  const { drill, outcome, millis, error } = closed;
  const timedOut = outcome === 'OUTCOME_TIMED_OUT';
  if (!drill || !(timedOut || outcome === 'OUTCOME_ANSWERED')) return undefined;
  return {
    ...factsIn(drill),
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
