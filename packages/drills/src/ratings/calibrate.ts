// A difficulty is the mean of its first estimate and of what each first attempt implies, weighted by their information.
// Sums are all that this needs, so the order of the attempts does not matter and a database can add them up.
import { drillOf, type DrillName } from '../registry';
import { groupName, questionKey, type Calibration } from './difficulty';
import { evidenceOf, type DrillRating } from './glicko';
import { attemptIn, type RatedAnswer } from './ratings';
import { CALIBRATION, PROVISIONAL_DEVIATION, RATING_FLOOR } from './settings';

/** `excess / weight` is how much harder than the first estimate the attempts make it look. */
export interface Evidence {
  drill: DrillName;
  group: string;
  weight: number;
  excess: number;
}

export interface QuestionEvidence extends Evidence {
  question: number;
}

/** Nearer the floor than this, a rating may be a guesser's, which says nothing of a question. */
const ABOVE_FLOOR = 50;

/** What an answer says of its question, given the player's rating before it. */
export function evidenceIn(answer: RatedAnswer, { rating, deviation }: DrillRating): QuestionEvidence | undefined {
  const [attempt, estimate] = [attemptIn(answer), drillOf(answer).rating?.estimate(answer)];
  if (!attempt || !estimate || rating < RATING_FLOOR + ABOVE_FLOOR) return undefined;
  const { slope, information } = evidenceOf(rating, attempt);
  const trust = 1 / (1 + (deviation / PROVISIONAL_DEVIATION) ** 4);
  return {
    question: questionKey(answer),
    drill: answer.drill,
    group: estimate.group,
    weight: trust * information,
    excess: trust * (information * (attempt.difficulty - estimate.difficulty) - slope),
  };
}

const offsetOf = (excess: number, weight: number, deviation: number) =>
  Math.max(-CALIBRATION.mostOffset, Math.min(CALIBRATION.mostOffset, excess / (weight + 1 / deviation ** 2)));

function summed(all: Evidence[], nameOf: (evidence: Evidence) => string): Map<string, Evidence> {
  const sums = new Map<string, Evidence>();
  for (const evidence of all) {
    const { weight = 0, excess = 0 } = sums.get(nameOf(evidence)) ?? {};
    sums.set(nameOf(evidence), { ...evidence, weight: weight + evidence.weight, excess: excess + evidence.excess });
  }
  return sums;
}

/** `all` covers every first attempt, summed or not. `questions` has the sums of those with enough attempts. */
export function calibrate(all: Evidence[], questions: QuestionEvidence[]): Calibration {
  // A drill as a whole keeps its first estimates. Otherwise ratings and difficulties could drift away together.
  const drills = summed(all, ({ drill }) => drill);
  const centred = ({ drill, weight, excess }: Evidence) => {
    const whole = drills.get(drill);
    return whole?.weight ? excess - (weight * whole.excess) / whole.weight : 0;
  };

  const groups = new Map<string, number>();
  for (const [name, sum] of summed(all, ({ drill, group }) => groupName(drill, group))) {
    groups.set(name, offsetOf(centred(sum), sum.weight, CALIBRATION.groupDeviation));
  }
  const own = questions.map((sum) => {
    const excess = centred(sum) - sum.weight * (groups.get(groupName(sum.drill, sum.group)) ?? 0);
    return [sum.question, Math.round(offsetOf(excess, sum.weight, CALIBRATION.questionDeviation))] as const;
  });
  return { groups, questions: new Map(own) };
}
