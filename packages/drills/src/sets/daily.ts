import { DrillError } from '../drill-error';
import { answersIn, type Attempt } from './attempt';
import { drawParts, hasNoPositions, type SetPart, type SetSources } from './draw';
import { DAILY_QUESTIONS } from './limits';
import { entryOf, type SetEntry, type SetQuestion } from './question';

type Step = Omit<SetPart, 'count'>;

/** From easy to harder. */
const USUAL: Step[] = [
  { drill: 'count', level: 1 },
  { drill: 'hanging' },
  { drill: 'safe', level: 2 },
  { drill: 'result' },
  { drill: 'threat', level: 3 },
];
/** For drills that have no positions yet. These need no engine, and suit any library. */
const SPARES: Step[] = [
  { drill: 'board', quadrant: true },
  ...[2, 3, 4, 1, 1, 1].map((level): Step => ({ drill: 'count', level })),
];

export async function drawDaily(sourcesFor: SetSources): Promise<SetQuestion[]> {
  const questions: SetQuestion[] = [];
  for (const step of [...USUAL, ...SPARES]) {
    try {
      questions.push(...(await drawParts([{ ...step, count: 1 }], questions.map(entryOf), sourcesFor)));
    } catch (error) {
      if (!hasNoPositions(error)) throw error;
    }
    if (questions.length === DAILY_QUESTIONS) return questions;
  }
  const message = 'There is no daily challenge at present, as the site’s libraries have too few positions.';
  throw new DrillError('unable', 'NO_POSITIONS', message);
}

/** How many players finished with each pattern. It is all that is kept of how others did. */
export type Tally = { pattern: number; players: number }[];

/** A bit for each slot that was answered rightly. So the figures can still be had after a question is retired. */
export function patternOf(outline: SetEntry[], attempt: Attempt): number {
  return answersIn(outline, attempt).reduce((bits, { slot, error }) => bits | (Number(error === 0) << slot), 0);
}

export function othersIn(outline: SetEntry[], tally: Tally) {
  const count = (holds: (pattern: number) => boolean) =>
    tally.reduce((sum, { pattern, players }) => sum + (holds(pattern) ? players : 0), 0);
  const isRight = (pattern: number, { slot }: SetEntry) => (pattern & (1 << slot)) !== 0;
  const scoreOf = (pattern: number) => outline.filter((entry) => isRight(pattern, entry)).length;
  return {
    finished: count(() => true),
    scores: Array.from({ length: outline.length + 1 }, (_, score) => count((pattern) => scoreOf(pattern) === score)),
    right: outline.map((entry) => count((pattern) => isRight(pattern, entry))),
  };
}
