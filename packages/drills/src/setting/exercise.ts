import { readFen } from '@chessdrills/chess';
import { makeFen } from 'chessops/fen';
import { board } from '../board/setter';
import { count } from '../count/setter';
import { DrillError } from '../drill-error';
import type { DrillName } from '../drills';
import { hanging } from '../hanging/setter';
import type { ListChoice } from '../lists';
import { opening } from '../opening/setter';
import { result } from '../result/setter';
import type { Focus, SittingKind } from '../sitting';
import { retryMiss, trainWeakSpot } from './focus';
import type { DrawnQuestion, Options, Order, Setter } from './setter';

const SETTERS: { [Name in DrillName]: Setter<Name> } = { count, board, hanging, result, opening };

const FOCUS_WORDS: Record<Focus, string> = {
  misses: 'retry your misses',
  weakSpot: 'train your weak spot',
  position: 'use a position of your own',
};

/** What a player asks for. */
export interface Exercise extends Options {
  drill: DrillName;
  library?: string;
  fen?: string;
  focus?: Focus;
}

function focusIn({ drill, library, fen, focus: named }: Exercise): Focus | undefined {
  const focus = fen ? 'position' : named;
  if (!focus) return undefined;
  if (!SETTERS[drill].focuses.includes(focus)) {
    throw new DrillError('invalid', 'INVALID_FOCUS', `This drill cannot ${FOCUS_WORDS[focus]}.`);
  }
  if (library || (named && named !== focus)) {
    throw new DrillError('invalid', 'INVALID_FOCUS', 'Choose only one of a library, a position and a focus.');
  }
  return focus;
}

/** Refuses an exercise that makes no sense. */
export function kindOf(exercise: Exercise, lists: ListChoice): SittingKind {
  const focus = focusIn(exercise);
  const { level, series } = SETTERS[exercise.drill].sitting(exercise, lists !== 'none');
  return { lists, level: focus ? null : level, series, focus };
}

function onPosition(exercise: Exercise, { random }: Order) {
  const reading = readFen(exercise.fen ?? '');
  if ('error' in reading) throw new DrillError('invalid', 'INVALID_FEN', `That is not a position: ${reading.error}.`);
  const question = SETTERS[exercise.drill].onPosition?.(makeFen(reading.position.toSetup()), exercise, random);
  if (question && !('unsuitable' in question)) return { ...question, isPrivate: true };
  throw new DrillError('unable', 'UNSUITABLE_POSITION', question?.unsuitable ?? 'This drill takes no position.');
}

export async function setQuestion(exercise: Exercise, order: Order): Promise<DrawnQuestion> {
  const { drill } = exercise;
  const { focus } = order.kind;
  if (focus === 'misses') return retryMiss(drill, order);
  if (focus === 'weakSpot') return trainWeakSpot(order);
  const drawn = focus ? onPosition(exercise, order) : await SETTERS[drill].draw(exercise, order);
  return { ...drawn, drill } as DrawnQuestion;
}
