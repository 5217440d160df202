import { readFen } from '@chessdrills/chess';
import { makeFen } from 'chessops/fen';
import { board } from '../drills/board/setter';
import { count } from '../drills/count/setter';
import { DrillError } from '../drill-error';
import type { DrillName } from '../registry';
import { hanging } from '../drills/hanging/setter';
import type { ListChoice } from '../lists';
import { opening } from '../drills/opening/setter';
import { isRetired } from '../positions/retired';
import { result } from '../drills/result/setter';
import type { Focus, SittingKind } from './sitting';
import { retryMiss, trainWeakSpot } from './focus';
import type { DrawnQuestion, Options, Order, Setter } from './setter';

const SETTERS: { [Name in DrillName]: Setter<Name> } = { count, board, hanging, result, opening };

/** How many retired positions in a row are drawn before the library is taken to have no other. */
const MOST_DRAWS = 20;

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
  /** Starts over, rather than going on with an unfinished sitting. */
  newSitting?: boolean;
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

function onPosition(exercise: Exercise, { random, retired }: Order) {
  const reading = readFen(exercise.fen ?? '');
  if ('error' in reading) throw new DrillError('invalid', 'INVALID_FEN', `That is not a position: ${reading.error}.`);
  const fen = makeFen(reading.position.toSetup());
  if (isRetired(retired, { fen })) {
    const message = 'This position was reported and has been retired, so it is no longer asked.';
    throw new DrillError('unable', 'POSITION_RETIRED', message);
  }
  const question = SETTERS[exercise.drill].onPosition?.(fen, exercise, random);
  if (question && !('unsuitable' in question)) return { ...question, isPrivate: true };
  throw new DrillError('unable', 'UNSUITABLE_POSITION', question?.unsuitable ?? 'This drill takes no position.');
}

async function draw(exercise: Exercise, order: Order): Promise<DrawnQuestion> {
  const { drill } = exercise;
  const { focus } = order.kind;
  if (focus === 'misses') return retryMiss(drill, order);
  if (focus === 'weakSpot') return trainWeakSpot(order);
  const drawn = focus ? onPosition(exercise, order) : await SETTERS[drill].draw(exercise, order);
  return { ...drawn, drill } as DrawnQuestion;
}

/** Every question of every drill is set here, and none is on a retired position. */
export async function setQuestion(exercise: Exercise, order: Order): Promise<DrawnQuestion> {
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const question = await draw(exercise, order);
    if (!isRetired(order.retired, question)) return question;
  }
  throw new DrillError('unable', 'NO_POSITIONS', 'The positions that suit this drill have been retired.');
}
