import { explainer, type Explanation } from '../explanations/explanation';
import type { DrillName } from '../registry';
import { ADVICE, trainIdeaAdvice } from './advice';
import type { Weakness } from './trials';
import { percent, type Finding } from './weakness';

export const WEAK_SPOT_SENTENCES = {
  'weakSpot.board':
    'Train {idea} on the whole board: you missed {missed:number} of your last {asked:number} such squares.',
  'weakSpot.safe':
    'Look out for {motif} before you move: you missed {missed:number} of your last {asked:number}, and {rest:percent} of the other questions.',
  'weakSpot.threat':
    'Look out for {motif} among your opponent’s threats: you missed {missed:number} of your last {asked:number}, and {rest:percent} of the other questions.',
  'weakSpot.mistake':
    'Go over {motif} in your own games: you missed {missed:number} of your last {asked:number} such cards, and {rest:percent} of the others.',
  'weakSpot.safeFalseAlarm':
    'You see danger where there is none: you doubted {missed:number} of your last {asked:number} safe moves, and missed {rest:percent} of the unsafe ones.',
  'weakSpot.threatFalseAlarm':
    'You see threats where there are none: you feared one in {missed:number} of your last {asked:number} quiet positions, and missed {rest:percent} of the real ones.',
  'weakSpot.falseAlarm':
    'Count the defenders before you tick a piece: you ticked {missed:number} of the last {asked:number} that were attacked but safe.',
  'weakSpot.undefended':
    'Look for pieces with no defender: you overlooked {missed:number} of the last {asked:number} that hung.',
  'weakSpot.cheaperAttacker':
    'A defended piece still hangs if a cheaper one attacks it: you overlooked {missed:number} of the last {asked:number}.',
  'weakSpot.outnumbered':
    'Count attackers against defenders: you overlooked {missed:number} of the last {asked:number} pieces that were outnumbered.',
  'weakSpot.draw':
    'Learn to see a draw coming: you missed {missed:number} of your last {asked:number} draws, and {rest:percent} of the wins.',
  'weakSpot.upset':
    'Look beyond the material: you missed {missed:number} of your last {asked:number} wins by the side with less, and {rest:percent} of the other games.',
} as const;
const explain = explainer(WEAK_SPOT_SENTENCES);

export const WEAK_SPOT_ADVICE = { ...ADVICE, ...WEAK_SPOT_SENTENCES };

export function weakSpotAdvice(
  drill: DrillName,
  { idea, motif, pattern }: Weakness,
  { tally, rest }: Pick<Finding, 'tally' | 'rest'>,
): Explanation<keyof typeof WEAK_SPOT_ADVICE>[] {
  const slots = { missed: tally.missed, asked: tally.squares, rest: percent(rest) };
  const isTactic = drill === 'safe' || drill === 'threat';
  if (idea)
    return [drill === 'board' ? explain('weakSpot.board', { idea, ...slots }) : trainIdeaAdvice(idea, tally, rest)];
  if (motif) return [explain(`weakSpot.${isTactic ? drill : 'mistake'}`, { motif, ...slots })];
  if (isTactic) return [explain(`weakSpot.${drill}FalseAlarm`, slots)];
  return pattern ? [explain(`weakSpot.${pattern}`, slots)] : [];
}
