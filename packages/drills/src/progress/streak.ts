import { MOST_BREAKS } from './settings';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Clocks change, so a day lasts 23 to 25 hours. A shorter break skips no day anywhere, and a longer one always does. */
const HARMLESS_BREAK = 23 * HOUR;
const FATAL_BREAK = 49 * HOUR;
const WEEK = 7;

/** When a player has played, in a form from which the days of any time zone follow. */
export interface Attendance {
  /** The first answer since the last break that skipped a day in every time zone. */
  since: number;
  /** The breaks since then that skip a day in some time zones. */
  breaks: [from: number, to: number][];
  /** The first and last answers of the latest UTC days. Any local day with an answer has one of these. */
  times: number[];
}

export const NO_ATTENDANCE: Attendance = { since: 0, breaks: [], times: [] };

/** The number of a moment's day, from 1 January 1970. */
export type Calendar = (time: number) => number;

const utcDay: Calendar = (time) => Math.floor(time / DAY);

/** Takes an IANA name, such as Europe/London, and throws a RangeError for an unknown one. */
export function calendarIn(timeZone: string): Calendar {
  const format = new Intl.DateTimeFormat('en-GB', { timeZone, year: 'numeric', month: 'numeric', day: 'numeric' });
  return (time) => {
    const parts = format.formatToParts(time);
    const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
    return utcDay(Date.UTC(part('year'), part('month') - 1, part('day')));
  };
}

/** A day's first moment. Every time zone is within a day of UTC, by a whole number of quarter hours. */
export function startOfDay(day: number, dayOf: Calendar): number {
  const QUARTER = HOUR / 4;
  let [before, within] = [((day - 1) * DAY) / QUARTER, ((day + 1) * DAY) / QUARTER];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dayOf(middle * QUARTER) < day) before = middle;
    else within = middle;
  }
  return within * QUARTER;
}

/** A visit that comes after a later one changes nothing. */
export function withVisit({ since, breaks, times }: Attendance, time: number): Attendance {
  const [last, lastButOne] = [times.at(-1) ?? -Infinity, times.at(-2) ?? -Infinity];
  if (time < last) return { since, breaks, times };
  const kept = utcDay(lastButOne) === utcDay(time) ? times.slice(0, -1) : times;
  const latest = [...kept, time].slice(-2 * (WEEK + 2));
  if (time - last > FATAL_BREAK) return { since: time, breaks: [], times: latest };
  if (time - last <= HARMLESS_BREAK) return { since, breaks, times: latest };
  return { since, breaks: [...breaks.slice(1 - MOST_BREAKS), [last, time]], times: latest };
}

/** Days in a row with an answer. It stands until a whole day has passed without one. */
export function streakOf({ since, breaks, times }: Attendance, dayOf: Calendar, now: number): number {
  const last = times.at(-1);
  if (last === undefined || dayOf(now) - dayOf(last) > 1) return 0;
  const [, start = since] = [...breaks].reverse().find(([from, to]) => dayOf(to) - dayOf(from) > 1) ?? [];
  return dayOf(last) - dayOf(start) + 1;
}

/** The seven days up to today, oldest first. */
export function weekOf({ times }: Attendance, dayOf: Calendar, now: number): { day: string; played: boolean }[] {
  const [played, first] = [new Set(times.map(dayOf)), dayOf(now) - WEEK + 1];
  return Array.from({ length: WEEK }, (_, index) => ({
    day: new Date((first + index) * DAY).toISOString().slice(0, 10),
    played: played.has(first + index),
  }));
}
