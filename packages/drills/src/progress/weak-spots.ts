import { MOTIFS } from '@chessdrills/chess';
import { IDEAS } from '../drills/count/question';
import { inEnglish } from '../explanations/english';
import type { Sitting } from '../play/sitting';
import { DRILL_NAMES, DRILLS, type DrillName } from '../registry';
import type { Progress } from './progress';
import { talliesOf, type Errors, type Skills } from './skills';
import { PATTERNS, weaknessIn, type Weakness } from './trials';
import { WEAK_SPOT_ADVICE, weakSpotAdvice } from './weak-spot-advice';
import type { WeakSpot } from './weak-spot-schema';
import { clearestAmong, clearestIdea, type Finding } from './weakness';

function findingIn(drill: DrillName, { ideas, byDrill }: Skills): (Finding & { weakness: Weakness }) | undefined {
  const errors: Errors<string> = drill === 'count' ? ideas : (byDrill?.[drill] ?? {});
  if (drill === 'count' || drill === 'board') {
    const found = clearestIdea(talliesOf(errors, IDEAS));
    return found && { ...found, weakness: { idea: found.tally.name } };
  }
  const found = clearestAmong(talliesOf(errors, [...MOTIFS, ...PATTERNS, 'other']));
  const motif = MOTIFS.find((name) => name === found?.tally.name);
  const weakness = weaknessIn({ motif, pattern: PATTERNS.find((name) => name === found?.tally.name) });
  return found && weakness && { ...found, weakness };
}

/** The clearest first, and at most one for each drill. */
export function weakSpotsOf({ skills }: Pick<Progress, 'skills'>): WeakSpot[] {
  return DRILL_NAMES.flatMap((drill) => {
    const found = findingIn(drill, skills);
    return found ? { drill, ...found } : [];
  })
    .sort((a, b) => b.excess - a.excess)
    .map(({ drill, weakness, ...found }) => {
      const explanations = weakSpotAdvice(drill, weakness, found);
      return { drill, ...weakness, advice: inEnglish(WEAK_SPOT_ADVICE, explanations), explanations };
    });
}

/** What the drill's unfinished sitting trains, or else its weak spot. */
export function weaknessToTrain(drill: DrillName, { skills }: Progress, underWay?: Sitting | null) {
  const isOfDrill = underWay?.series ? underWay.series in DRILLS[drill].variants : drill === 'count';
  return (underWay && isOfDrill && weaknessIn(underWay)) || findingIn(drill, skills)?.weakness;
}
