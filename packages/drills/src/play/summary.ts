import { LEVELS, type Level } from '../drills/count/question';
import { PERFECT_TO_ADVANCE } from '../defaults';
import { efficiency, listsOf, type RulesByList, type Totals } from '../lists';
import { shownRating, type DrillRating } from '../ratings/glicko';
import { VARIANTS } from '../registry';
import type { Category, SittingSummary } from './schemas';
import type { Sitting, SittingKind } from './sitting';

export type PersonalBests = Partial<Record<Category, number>>;
/** The few sittings that no other matches in both time and error. Under any penalty, the best is among them. */
export type BestSittings = Partial<Record<Category, SittingTotals[]>>;

type SittingTotals = Totals & Pick<Sitting, 'points'>;

function totalsOf({ errors, millis, points }: Sitting): SittingTotals {
  return { answers: errors.length, millis, error: errors.reduce((sum, error) => sum + error, 0), points };
}

/** A sitting that was cut short sets no best. */
function categoriesOf({ lists, level, series, focus, length }: Sitting): Category[] {
  if (focus || length) return [];
  if (series) return [series];
  return level ? [`level${level}`] : [...listsOf(lists)];
}

/** Practice uses the normal penalty. */
function efficiencyIn(category: Category, totals: Totals, rules: RulesByList): number {
  return efficiency(totals, rules[category === 'blitz' ? 'blitz' : 'normal'].penaltyMillis);
}

export function personalBests(bests: BestSittings, rules: RulesByList): PersonalBests {
  return Object.fromEntries(
    Object.entries(bests)
      .filter(([, [best]]) => best?.points === undefined)
      .map(([category, sittings]) => [
        category,
        Math.min(...sittings.map((totals) => efficiencyIn(category as Category, totals, rules))),
      ]),
  );
}

export function bestPoints(bests: BestSittings): PersonalBests {
  return Object.fromEntries(
    Object.entries(bests).flatMap(([category, [best]]) =>
      best?.points === undefined ? [] : [[category, best.points]],
    ),
  );
}

function levelAfter({ level, series, focus }: SittingKind): Level | null {
  if (focus) return null;
  return (series && VARIANTS[series].nextLevel) ?? LEVELS.find((candidate) => candidate - 1 === level) ?? null;
}

/** The summary of a finished sitting, against the bests that stood before it. */
export function summarise(
  sitting: Sitting,
  bests: BestSittings,
  rules: RulesByList,
  rating?: DrillRating,
): SittingSummary {
  const totals = totalsOf(sitting);
  const perfect = sitting.errors.filter((error) => error === 0).length;
  const previous = personalBests(bests, rules);
  const { series, points, ratingChange: change } = sitting;
  const mostPoints = (series && bestPoints(bests)[series]) ?? null;
  return {
    perfect,
    meanSeconds: totals.millis / (totals.answers * 1000),
    meanError: totals.error / totals.answers,
    scores: (points === undefined ? categoriesOf(sitting) : []).map((category) => ({
      category,
      efficiency: efficiencyIn(category, totals, rules),
      previousBest: previous[category] ?? null,
    })),
    suggestedLevel: perfect >= PERFECT_TO_ADVANCE ? levelAfter(sitting) : null,
    points: points === undefined ? undefined : { total: points, previousBest: mostPoints },
    ...(rating && change !== undefined && { rating: { ...shownRating(rating), change } }),
  };
}

function isNoWorse(one: SittingTotals, other: SittingTotals): boolean {
  if (one.points !== undefined) return one.points >= (other.points ?? 0);
  return one.millis <= other.millis && one.error <= other.error;
}

export function withSitting(bests: BestSittings, finished: Sitting): BestSittings {
  const totals = totalsOf(finished);
  const improved = { ...bests };
  for (const category of categoriesOf(finished)) {
    const kept = bests[category] ?? [];
    if (kept.some((best) => isNoWorse(best, totals))) continue;
    improved[category] = [...kept.filter((best) => !isNoWorse(totals, best)), totals];
  }
  return improved;
}
