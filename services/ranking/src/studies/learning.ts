import type { Figure } from '@chessdrills/contracts/ranking';
import { drillOf, RATED_DRILLS, showsSkill, type Answered } from '@chessdrills/drills';
import { monthOf } from '../domain/months';
import type { Task } from '../replay/task';
import { Career, curveOf, MEASURES } from './curves';
import { entryOf, judged, type Tested } from './figures';
import { readPlayed } from './played';
import { dayNumber, realGameFigures, type Training } from './real-games';

/** Questions within this many points are taken as equally hard. */
const DIFFICULTY_BAND = 100;

/** By the difficulty that its features give, as a calibrated one changes over time. */
function resultOf(answered: Answered) {
  const rule = drillOf(answered).rating;
  if (!rule || !showsSkill(answered)) return undefined;
  const { difficulty, guess } = rule.estimate(answered);
  return {
    // Ranked play is against the clock.
    kind: `${Math.round(difficulty / DIFFICULTY_BAND)} ${guess.toFixed(1)} ${answered.ranked}`,
    missed: !(rule.isRight?.(answered, answered.given) ?? answered.error === 0),
    millis: answered.millis,
  };
}

/** One finding for each drill and measure: the furthest for everyone, or else for each cohort. */
function furthestOnly(figures: Figure[]): Figure[] {
  return figures.map((own, index) => {
    const outranks = (other: Figure, at: number) =>
      other.standsOut &&
      other.drill === own.drill &&
      other.measure === own.measure &&
      (other.group === own.group ? at > index : other.group === 'all');
    return own.standsOut && figures.some(outranks) ? { ...own, standsOut: false } : own;
  });
}

/** Learning curves by drill and cohort, and mistakes in real games against training. */
export async function studyLearning(task: Task): Promise<Figure[]> {
  const careers = new Map<string, Map<string, Career>>();
  const cohorts = new Map<string, string>();
  const training: Training = new Map();
  await readPlayed(task, ({ playerId, answered }) => {
    entryOf(cohorts, playerId, () => monthOf(answered.time));
    const days = entryOf(training, playerId, () => new Map<number, number>());
    days.set(dayNumber(answered.time), (days.get(dayNumber(answered.time)) ?? 0) + 1);
    const inDrill = entryOf(careers, answered.drill, () => new Map<string, Career>());
    entryOf(inDrill, playerId, () => new Career()).add(resultOf(answered));
  });

  const curves: Tested[] = [];
  for (const drill of RATED_DRILLS) {
    const groups = new Map<string, Career[]>();
    for (const [playerId, career] of careers.get(drill) ?? []) {
      for (const group of ['all', cohorts.get(playerId) ?? '']) entryOf(groups, group, () => []).push(career);
    }
    // "all" comes first, and then the latest cohort.
    for (const group of [...groups.keys()].sort().reverse()) {
      for (const measure of MEASURES) curves.push(...curveOf(groups.get(group) ?? [], measure, { drill, group }));
      await task.logs.rest();
    }
  }
  return [...furthestOnly(judged(curves)), ...(await realGameFigures(task, training))];
}
