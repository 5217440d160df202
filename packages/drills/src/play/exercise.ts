import { readFen } from '@chessdrills/chess';
import { makeFen } from 'chessops/fen';
import type { Options } from '../drill';
import { DrillError } from '../drill-error';
import type { ListChoice } from '../lists';
import { isRetired, requireNotRetired } from '../positions/retired';
import { withoutRetired, type Progress } from '../progress/progress';
import { nextRetry, NO_RETRIES } from '../progress/retries';
import { weaknessToTrain } from '../progress/weak-spots';
import { drillOf, type AnyDrill, type DrillName, type TypesOf } from '../registry';
import { expectQuestion, type Supply } from '../supply';
import { askRated, type Rated } from './ask-rated';
import type { DrawnQuestion } from './events';
import { canContinue, type Focus, type Sitting, type SittingKind } from './sitting';
import { isRanked } from './state';

/** How many retired positions in a row are drawn before the library is taken to have no other. */
const MOST_DRAWS = 20;

const FOCUS_WORDS: Record<Focus, string> = {
  misses: 'retry your misses',
  weakSpot: 'train your weak spot',
  position: 'use a position of your own',
  cards: 'ask moves from your own games',
  myLevel: 'take the focus myLevel. Leave its level out instead',
  set: 'take the focus set. Ask the set for its next question instead',
};

/** What a player asks for. */
export type Exercise = Options<TypesOf[DrillName]> & {
  drill: DrillName;
  library?: string;
  fen?: string;
  focus?: Focus;
  /** Starts over, rather than going on with an unfinished sitting. */
  newSitting?: boolean;
};

/** What the next question is drawn from. */
export interface Sources extends Omit<Supply, 'level' | 'answered'> {
  /** The player's unfinished sitting. */
  sitting: Sitting | null;
  progress(): Promise<Progress>;
  /** Absent if the question is for nobody in particular. It is then neither aimed nor given a difficulty. */
  rated?: Rated;
}

export function offers(drill: AnyDrill, focus: Focus): boolean {
  const parts = {
    misses: drill.retry,
    weakSpot: 'train' in drill,
    position: 'askOn' in drill,
    cards: 'askCard' in drill,
    myLevel: 'askAnyLevel' in drill,
    set: false,
  };
  return Boolean(parts[focus]);
}

export const seesAhead = (exercise: Exercise) => 'seeAhead' in exercise && Boolean(exercise.seeAhead);

function focusIn(exercise: Exercise): Exclude<Focus, 'set'> | undefined {
  const { library, fen, focus: named } = exercise;
  const focus = fen ? 'position' : named;
  if (!focus) return undefined;
  if (focus === 'set' || !offers(drillOf(exercise), focus)) {
    throw new DrillError('invalid', 'INVALID_FOCUS', `This drill cannot ${FOCUS_WORDS[focus]}.`);
  }
  if ((library && focus !== 'myLevel') || (named && named !== focus)) {
    throw new DrillError('invalid', 'INVALID_FOCUS', 'Choose only one of a library, a position and a focus.');
  }
  if (seesAhead(exercise)) {
    throw new DrillError('invalid', 'INVALID_FOCUS', 'See ahead is played at a level, not on a position or a focus.');
  }
  return focus;
}

async function onPosition(exercise: Exercise, { random, retired, engine }: Supply) {
  const reading = readFen(exercise.fen ?? '');
  if ('error' in reading) throw new DrillError('invalid', 'INVALID_FEN', `That is not a position: ${reading.error}.`);
  const fen = makeFen(reading.position.toSetup());
  requireNotRetired(retired, fen);
  const question = await drillOf(exercise).askOn?.(fen, exercise, random, engine);
  if (question && !('unsuitable' in question)) return { ...question, isPrivate: true };
  throw new DrillError('unable', 'UNSUITABLE_POSITION', question?.unsuitable ?? 'This drill takes no position.');
}

async function retryMiss({ drill }: Exercise, sources: Sources) {
  const { retries } = withoutRetired(await sources.progress(), sources.retired);
  const question = await nextRetry(drill, retries[drill] ?? NO_RETRIES, sources.random, sources.engine);
  if (question) return question;
  const message = 'You have nothing to retry. Any question that you miss, or answer slowly, will wait for you here.';
  throw new DrillError('unable', 'NOTHING_TO_RETRY', message);
}

async function trainWeakSpot(exercise: Exercise, sources: Sources & Supply) {
  const underWay = exercise.newSitting ? null : sources.sitting;
  const weakness = weaknessToTrain(exercise.drill, await sources.progress(), underWay);
  const question = weakness && (await drillOf(exercise).train?.(weakness, sources, exercise));
  if (question) return { ...question, ...weakness };
  const message = 'Nothing stands out as your weak spot in this drill. Play on, and one may show.';
  throw new DrillError('unable', 'NO_WEAK_SPOT', message);
}

async function askCard(exercise: Exercise, sources: Sources & Supply) {
  const { answers } = await sources.progress();
  return expectQuestion(await drillOf(exercise).askCard?.(sources, answers[exercise.drill] ?? 0));
}

async function askAnyLevel(exercise: Exercise, supply: Supply) {
  return expectQuestion(await drillOf(exercise).askAnyLevel?.(supply));
}

const DRAWS = {
  myLevel: askAnyLevel,
  misses: retryMiss,
  weakSpot: trainWeakSpot,
  position: onPosition,
  cards: askCard,
};

/** Every question of every drill is drawn here, and none is on a retired position. */
export async function drawQuestion(
  exercise: Exercise,
  lists: ListChoice,
  sources: Sources,
): Promise<{ kind: SittingKind; drawn: DrawnQuestion }> {
  const [drill, focus] = [drillOf(exercise), focusIn(exercise)];
  const { level = null, series } = drill.variant(exercise);
  const kind = { lists, level: focus || isRanked({ lists }) ? null : level, series, focus };
  const { sitting } = sources;
  const answered = sitting && !exercise.newSitting && canContinue(sitting, kind) ? sitting.errors.length : 0;
  const supply = { ...sources, level: kind.level, answered };
  const ask = async (from: Supply) => {
    const question = await (focus ? DRAWS[focus](exercise, { ...supply, ...from }) : drill.ask(exercise, from));
    return { ...question, drill: exercise.drill } as DrawnQuestion;
  };
  const isPicked = kind.level !== null || ('level' in exercise && exercise.level !== undefined);
  const isAimed = focus === 'myLevel' || !(focus || isPicked || isRanked({ lists }));
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const drawn = await askRated(exercise.drill, ask, supply, sources.rated, isAimed);
    if (!isRetired(sources.retired, drawn)) return { kind, drawn };
  }
  throw new DrillError('unable', 'NO_POSITIONS', 'The positions that suit this drill have been retired.');
}
