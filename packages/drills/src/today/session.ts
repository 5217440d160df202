import type { Focus } from '../play/sitting';
import type { Submission } from '../progress/answered';
import type { Calendar } from '../progress/streak';
import type { RatingChange } from '../ratings/schemas';
import type { DrillName } from '../registry';
import { isSafe } from '../tactics/question';
import { MOST_COUNTED, OVERNIGHT_MILLIS, type TodayStage } from './settings';

export interface Place {
  stage: TodayStage;
  answers: number;
  spentMillis: number;
  totalMillis: number;
}

/** What a question of Today is stored with: its session, and how far that had got when it was asked. */
export interface TodayMark extends Place {
  startedAt: number;
}

export interface DrillTally {
  drill: DrillName;
  answers: number;
  right: number;
  rating?: RatingChange;
}

/** The player's latest session. It stays this small however long it is. */
export interface TodaySession extends TodayMark {
  /** Of its latest question or answer. */
  activeAt: number;
  /** Another drill has been played since then. */
  isAway: boolean;
  isDone: boolean;
  /** `spentMillis` when the stage began. */
  stageFromMillis: number;
  /** The latest answers of one kind in this stage. */
  run?: { drill: DrillName; focus?: Focus; answers: number };
  drills: DrillTally[];
  mended: number;
}

export type TodayAnswer = Submission & {
  focus?: Focus;
  time: number;
  millis: number;
  error: number;
  rating?: RatingChange;
};

export function placeOf({ stage, answers, spentMillis, totalMillis }: Place): Place {
  return { stage, answers, spentMillis: Math.min(spentMillis, totalMillis), totalMillis };
}

/** A long pause counts only in part, so that walking away does not use up the session. */
export function placeAfter(place: Place, { drill, millis }: { drill: DrillName; millis: number }): Place {
  const counted = Math.min(millis, drill === 'board' ? MOST_COUNTED.boardMillis : MOST_COUNTED.answerMillis);
  return { ...place, answers: place.answers + 1, spentMillis: place.spentMillis + counted };
}

/** With the time that the latest explanation has been read for. */
export function spentBy({ spentMillis, activeAt, isAway }: TodaySession, now: number): number {
  return spentMillis + (isAway ? 0 : Math.min(Math.max(0, now - activeAt), MOST_COUNTED.readingMillis));
}

/** The session, if it is today's. One that runs past midnight belongs to the day on which it began. */
export function currentSession(session: TodaySession | undefined, dayOf: Calendar, now: number) {
  const isCurrent =
    session && (dayOf(session.startedAt) === dayOf(now) || Math.abs(now - session.activeAt) < OVERNIGHT_MILLIS);
  return isCurrent ? session : undefined;
}

export const afterOtherDrill = (session?: TodaySession) => session && { ...session, isAway: true };

/** On a device, two tabs can each have a question open, so the mark may be behind the session. */
export function withTodayQuestion(before: TodaySession | undefined, mark: TodayMark, time: number): TodaySession {
  const active = { activeAt: time, isAway: false };
  if (before?.startedAt !== mark.startedAt) {
    return { ...mark, ...active, isDone: false, stageFromMillis: mark.spentMillis, drills: [], mended: 0 };
  }
  const spentMillis = Math.max(before.spentMillis, mark.spentMillis);
  const stage = mark.stage !== before.stage && { stage: mark.stage, stageFromMillis: spentMillis, run: undefined };
  return { ...before, ...active, ...stage, spentMillis, totalMillis: mark.totalMillis };
}

function withTally(drills: DrillTally[], { drill, error, rating }: TodayAnswer): DrillTally[] {
  const known = drills.find((tally) => tally.drill === drill);
  const tally = {
    drill,
    answers: (known?.answers ?? 0) + 1,
    right: (known?.right ?? 0) + Number(error === 0),
    rating: rating ? { ...rating, change: rating.change + (known?.rating?.change ?? 0) } : known?.rating,
  };
  return known ? drills.map((each) => (each === known ? tally : each)) : [...drills, tally];
}

/** Only an answer ends a session, so a question is never taken away. */
export function withTodayAnswer(before: TodaySession | undefined, mark: TodayMark, answer: TodayAnswer): TodaySession {
  // On a device, a tab can still have a question open from an earlier session.
  if (before && before.startedAt > mark.startedAt && before.startedAt <= answer.time) return before;
  const session = withTodayQuestion(before, mark, answer.time);
  const [{ drill, focus }, { run }] = [answer, session];
  const place = placeAfter(session, answer);
  const isSoundMove = answer.drill === 'safe' && focus === 'cards' && isSafe(answer);
  return {
    ...session,
    ...place,
    isDone: session.isDone || place.spentMillis >= place.totalMillis,
    run: { drill, focus, answers: run?.drill === drill && run.focus === focus ? run.answers + 1 : 1 },
    drills: withTally(session.drills, answer),
    mended: session.mended + Number(mark.stage === 'due' && answer.error === 0 && !isSoundMove),
  };
}
