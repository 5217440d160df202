import { readFen } from '@chessdrills/chess';
import type { Exercise } from '@chessdrills/contracts/drill';
import { FOCUS } from '@chessdrills/contracts/spellings';
import type { Focus } from '@chessdrills/drills';
import { invalid, Refusal } from '@chessdrills/runtime';
import { makeFen } from 'chessops/fen';
import type { DrawnQuestion } from '../domain/events';
import { moduleOf } from '../drills/all';
import type { Order } from '../drills/module';
import { drawFocused } from '../progress/focus';

const FOCUS_WORDS: Record<Focus, string> = {
  misses: 'retry your misses',
  weakSpot: 'train your weak spot',
  position: 'use a position of your own',
};

export function drillIn({ drill }: Exercise): NonNullable<Exercise['drill']> {
  return drill ?? { $case: 'count', value: {} };
}

export function focusIn(exercise: Exercise): Focus | undefined {
  const named = FOCUS.find(exercise.focus);
  const focus = exercise.fen ? 'position' : named;
  if (!focus) return undefined;
  if (!moduleOf(drillIn(exercise).$case).focuses.includes(focus)) {
    throw invalid('INVALID_FOCUS', `This drill cannot ${FOCUS_WORDS[focus]}.`);
  }
  if (exercise.libraryId || (named && named !== focus)) {
    throw invalid('INVALID_FOCUS', 'Choose only one of a library, a position and a focus.');
  }
  return focus;
}

function onPosition(exercise: Exercise) {
  const { $case: drill, value: options } = drillIn(exercise);
  const reading = readFen(exercise.fen);
  if ('error' in reading) throw invalid('INVALID_FEN', `That is not a position: ${reading.error}.`);
  const question = moduleOf(drill).onPosition?.(makeFen(reading.position.toSetup()), options);
  if (question && !('unsuitable' in question)) return { ...question, isPrivate: true };
  throw new Refusal(
    'FAILED_PRECONDITION',
    'UNSUITABLE_POSITION',
    question?.unsuitable ?? 'This drill takes no position.',
  );
}

export async function drawQuestion(exercise: Exercise, order: Order): Promise<DrawnQuestion> {
  const { $case: drill, value: options } = drillIn(exercise);
  const { focus } = order.kind;
  if (focus && focus !== 'position') return drawFocused(drill, order);
  const drawn = focus ? onPosition(exercise) : await moduleOf(drill).draw(options, order);
  return { ...drawn, drill } as DrawnQuestion;
}
