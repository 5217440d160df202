import type { DrillName } from '@chessdrills/drills';
import type { PlayerEvent } from './events';

const DAY_MILLIS = 86_400_000;

/** What a player did from `start` until `end`. */
export interface Week {
  start: number;
  end: number;
  /** The UTC days with an answer, counted from 0. */
  days: number[];
  answers: number;
  right: number;
  ratings: Partial<Record<DrillName, { before: number; after: number }>>;
}

/** The seven whole UTC days before a moment, so that no answer is in two weeks' mails. */
export function weekBefore(now: number): Week {
  const end = now - (now % DAY_MILLIS);
  return { start: end - 7 * DAY_MILLIS, end, days: [], answers: 0, right: 0, ratings: {} };
}

function withAnswer(week: Week, time: number, error: number): Week {
  const days = [...new Set([...week.days, Math.floor((time - week.start) / DAY_MILLIS)])];
  return { ...week, days, answers: week.answers + 1, right: week.right + Number(error === 0) };
}

/** A question that ran out of time was not played. An uploaded answer counts on the day that it was given. */
export function withEvent(week: Week, { type, data }: PlayerEvent, time: number): Week {
  const isInWeek = (moment: number) => moment >= week.start && moment < week.end;
  if (type === 'ResultUploaded') {
    const { answered } = data;
    return isInWeek(answered.time) && !answered.timedOut ? withAnswer(week, answered.time, answered.error) : week;
  }
  if (type === 'SetQuestionAnswered') return isInWeek(time) ? withAnswer(week, time, data.answered.error) : week;
  if (type !== 'QuestionClosed' || data.outcome !== 'answered' || !isInWeek(time)) return week;
  const { question, playerRating, error } = data;
  if (!playerRating) return withAnswer(week, time, error);
  const before = week.ratings[question.drill]?.before ?? playerRating.rating - playerRating.change;
  const ratings = { ...week.ratings, [question.drill]: { before, after: playerRating.rating } };
  return { ...withAnswer(week, time, error), ratings };
}
