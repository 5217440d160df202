import type { Tagged } from '../play/bodies';
import type { Focus } from '../play/sitting';
import type { Progress } from '../progress/progress';
import { weaknessIn, type Weakness } from '../progress/trials';
import type { WeakSpot } from '../progress/weak-spot-schema';
import type { DrillName } from '../registry';
import { cardsInTurn, type Due } from './due';
import type { TodaySession } from './session';
import { MOST_COUNTED, NEWCOMER_ANSWERS, RUN_LENGTH } from './settings';

/** A request for a question, as Today makes it for the player. */
export type Step = Tagged<'options'> & { focus?: Focus; trains?: Weakness };

/** Misses take one turn between them, whatever their drills. */
type Kind = DrillName | 'misses';
const kindOf = ({ drill, focus }: { drill: DrillName; focus?: Focus }): Kind => (focus === 'misses' ? focus : drill);

const DUE_ORDER: Kind[] = ['mistake', 'safe', 'opening', 'misses'];
const MIX_ORDER: Kind[] = ['count', 'hanging', 'safe', 'threat', 'result', 'board'];

/**
 * A short run goes on, and then the next kind has its turn. A stage's first kind changes from day to day, so that a
 * short session does not always leave out the same ones.
 */
function inTurn(steps: Step[], order: Kind[], run: TodaySession['run'], day: number): Step[] {
  const first = run ? order.indexOf(kindOf(run)) + 1 : day % order.length;
  const goesOn = (step: Step) => run?.drill === step.drill && kindOf(run) === kindOf(step) && run.answers < RUN_LENGTH;
  const wait = (step: Step) =>
    goesOn(step) ? -1 : (order.indexOf(kindOf(step)) + order.length - first) % order.length;
  return steps.toSorted((a, b) => wait(a) - wait(b));
}

export function dueSteps(due: Due, run: TodaySession['run'], day: number): Step[] {
  const [card] = cardsInTurn(due, 'mistake');
  const steps = due.misses.map(({ drill }): Step => ({ drill, focus: 'misses' }));
  if (card) steps.push({ drill: 'mistake', card: card.id });
  // The drill tosses a coin between the card and a sound move, so its being due gives nothing away.
  if (cardsInTurn(due, 'safe').length > 0) steps.push({ drill: 'safe', focus: 'cards' });
  if (due.openings > 0) steps.push({ drill: 'opening', teach: true });
  return inTurn(steps, DUE_ORDER, run, day);
}

/** A whole board is too long for this stage, and a player's own cards are soon known by heart. */
const TRAINED_IN: Partial<Record<DrillName, DrillName>> = { board: 'count', mistake: 'safe' };

/** The stage keeps to its drill, even if its first answers make another weak spot the clearest. */
export function weakSpotSteps(spots: WeakSpot[], run: TodaySession['run']): Step[] {
  const isUnderWay = ({ drill }: Step) => Number(drill === run?.drill);
  return spots
    .map((spot): Step => ({ drill: TRAINED_IN[spot.drill] ?? spot.drill, focus: 'weakSpot', trains: weaknessIn(spot) }))
    .sort((a, b) => isUnderWay(b) - isUnderWay(a));
}

/** A newcomer meets each of the four simpler drills at its first level. */
export function mixSteps({ answers }: Progress, session: TodaySession, day: number): Step[] {
  const isNewcomer = Object.values(answers).reduce((sum, count) => sum + count, 0) < NEWCOMER_ANSWERS;
  const isFirstRun = (drill: DrillName) => isNewcomer && (answers[drill] ?? 0) < RUN_LENGTH;
  const steps: Step[] = [
    isFirstRun('count') ? { drill: 'count', level: 1 } : { drill: 'count', focus: 'myLevel' },
    { drill: 'hanging' },
    ...(['safe', 'threat'] as const).map((drill): Step => ({ drill, ...(isFirstRun(drill) && { level: 1 }) })),
  ];
  if (isNewcomer) return inTurn(steps, MIX_ORDER, session.run, 0);

  steps.push({ drill: 'result' });
  const fits = session.totalMillis - session.spentMillis >= MOST_COUNTED.boardMillis;
  if (fits && !session.drills.some(({ drill }) => drill === 'board')) steps.push({ drill: 'board', quadrant: true });
  return inTurn(steps, MIX_ORDER, session.run, day);
}
