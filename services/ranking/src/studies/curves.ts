// A curve is built from steps. Each compares two stretches of the same players' answers, on questions that are equally
// hard, so neither those who leave nor practice that follows the rating can pass for progress.
import type { Figure } from '@chessdrills/contracts/ranking';
import { chanceBelow, estimateOf, LEAST, meanOf, pairWeight, sumOf, type Measured, type Weighted } from './estimates';
import { entryOf, figure, type Tested } from './figures';

/** The last answer of each stretch. */
const STRETCHES = [20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000];

const nameOf = (stretch: number) => `${(STRETCHES[stretch - 1] ?? 0) + 1}-${STRETCHES[stretch] ?? ''}`;

interface Sums {
  answers: number;
  missChange: number;
  /** Of logarithms, so that one long pause does not outweigh a hundred answers. */
  timeChange: number;
}
type Measure = Exclude<keyof Sums, 'answers'>;
export const MEASURES: Measure[] = ['missChange', 'timeChange'];

/** One player's answers in one drill. */
export class Career {
  private answers = 0;
  /** By stretch, and then by how hard the questions were. */
  private readonly stretches: (Map<string, Sums> | undefined)[] = [];

  /** Every answer is counted, but only one with a result is measured. */
  add(result?: { kind: string; missed: boolean; millis: number }): void {
    const number = ++this.answers;
    if (!result) return;
    const stretch = (this.stretches[STRETCHES.filter((last) => last < number).length] ??= new Map<string, Sums>());
    const sums = entryOf(stretch, result.kind, () => ({ answers: 0, missChange: 0, timeChange: 0 }));
    sums.answers++;
    sums.missChange += Number(result.missed);
    sums.timeChange += Math.log(Math.max(1, result.millis));
  }

  answersIn(stretch: number): number {
    return sumOf([...(this.stretches[stretch]?.values() ?? [])], ({ answers }) => answers);
  }

  /** The change from the stretch before, over the kinds of question that both had. */
  stepTo(stretch: number, measure: Measure): Weighted | undefined {
    const pairs = [...(this.stretches[stretch] ?? [])].flatMap(([kind, after]) => {
      const before = this.stretches[stretch - 1]?.get(kind);
      if (!before) return [];
      const value = after[measure] / after.answers - before[measure] / before.answers;
      return { value, weight: pairWeight(before.answers, after.answers) };
    });
    const weight = sumOf(pairs, (pair) => pair.weight);
    return weight > 0 ? { value: sumOf(pairs, (pair) => pair.value * pair.weight) / weight, weight } : undefined;
  }
}

function shownAs(measure: Measure, measured: Measured) {
  const { value, low, high } = estimateOf(measured);
  const scale = measure === 'timeChange' ? Math.expm1 : Number;
  return { value: scale(value), low: scale(low), high: scale(high) };
}

/**
 * The change since the first stretch, up to the first that has too little data. Only an improvement is tested for:
 * those who stay had the luckier start, which looks like a decline.
 */
export function curveOf(careers: Career[], measure: Measure, about: Pick<Figure, 'drill' | 'group'>): Tested[] {
  const curve: Tested[] = [];
  const pulls = new Map<Career, number>();
  let [value, freedom] = [0, Infinity];
  for (let stretch = 1; stretch <= STRETCHES.length; stretch++) {
    const steps = careers.flatMap((career) => {
      const step = career.stepTo(stretch, measure);
      return step ? { ...step, career } : [];
    });
    const count = sumOf(steps, ({ career }) => career.answersIn(stretch));
    const point = figure({ ...about, measure, subject: nameOf(stretch), count, players: steps.length });
    if (steps.length < LEAST.players || count < LEAST.trials) {
      return steps.length > 0 || stretch === 1 ? [...curve, { figure: point }] : curve;
    }
    const step = meanOf(steps);
    steps.forEach(({ career }, index) => pulls.set(career, (pulls.get(career) ?? 0) + (step.pulls[index] ?? 0)));
    [value, freedom] = [value + step.value, Math.min(freedom, step.freedom)];
    const measured = { value, freedom, error: Math.sqrt(sumOf([...pulls.values()], (pull) => pull ** 2)) };
    // Times that are all the same still differ by their rounding.
    const chance = value < -1e-9 ? chanceBelow(measured) : 1;
    curve.push({ figure: { ...point, estimate: shownAs(measure, measured) }, chance });
  }
  return curve;
}
