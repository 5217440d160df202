import { DrillError } from '../drill-error';
import type { AskedQuestion } from '../play/events';
import type { PlayState } from '../play/state';
import { isRetired } from '../positions/retired';
import { drillOf } from '../registry';
import { currentSession, spentBy, type TodayMark } from './session';
import { DEFAULT_TODAY_MINUTES, STAGE_SHARES, TODAY_STAGES, type TodayMinutes } from './settings';
import type { PlanSources } from './sources';
import { drawAt, type DrawnForToday, type TodaySources } from './stages';

export interface TodayWish {
  minutes?: TodayMinutes;
  again?: boolean;
}

type Playing = Pick<PlayState, 'open' | 'today'>;

/** Where the next question stands, unless its stage has nothing to give. Undefined if the day's session is done. */
function nextMark(
  { today }: Playing,
  { minutes, again }: TodayWish,
  { dayOf, now }: PlanSources,
): TodayMark | undefined {
  const session = currentSession(today, dayOf, now);
  if (!session || (session.isDone && again)) {
    const totalMillis = (minutes ?? DEFAULT_TODAY_MINUTES) * 60_000;
    return { startedAt: now, stage: 'due', answers: 0, spentMillis: 0, totalMillis };
  }
  if (session.isDone) return undefined;
  const { startedAt, stage, answers, stageFromMillis } = session;
  const [spentMillis, totalMillis] = [spentBy(session, now), minutes ? minutes * 60_000 : session.totalMillis];
  const isOver = spentMillis - stageFromMillis >= STAGE_SHARES[stage] * totalMillis;
  const next = TODAY_STAGES[TODAY_STAGES.indexOf(stage) + Number(isOver)] ?? stage;
  return { startedAt, stage: next, answers, spentMillis, totalMillis };
}

/**
 * The question to open. Undefined if none is to be: the open one stands, or the session is done. One that was left for
 * longer than an answer can take is opened afresh, so that the break does not count as a slow answer.
 */
export async function nextOfToday(
  state: Playing,
  wish: TodayWish,
  sources: TodaySources,
): Promise<DrawnForToday | undefined> {
  const [{ open }, mark] = [state, nextMark(state, wish, sources)];
  if (!mark) return undefined;
  if (open?.today?.startedAt === mark.startedAt && !isRetired(sources.retired, open)) {
    if (sources.now - open.askedAt < drillOf(open).mostMillis) return undefined;
    // What is due is drawn again, as its card may have been dropped meanwhile.
    const { stage } = open.today;
    if (stage !== 'due') return { kind: open, drawn: open, today: { ...mark, stage } };
  }
  return drawAt(mark, state.today, sources);
}

/** The open question, once Today has been asked for one. `isHeldUp` if a ranked question's clock is running. */
export function openInToday({ open, today }: Playing, isHeldUp = false): AskedQuestion {
  if (isHeldUp) {
    throw new DrillError(
      'unable',
      'RANKED_QUESTION_OPEN',
      'Answer your ranked question first, as its clock is running.',
    );
  }
  if (open?.today && !today?.isDone) return open;
  throw new DrillError('unable', 'TODAY_DONE', 'Today’s session is done. Come back tomorrow, or start another.');
}
