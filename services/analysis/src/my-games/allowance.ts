import { REVIEW_ALLOWANCE } from '@chessdrills/drills';
import { DAY_MILLIS } from '@chessdrills/runtime';

/** The reviews that an account has had. Those of a new account count towards their day too. */
export interface Usage {
  used: number;
  /** The UTC day, counted from 1970, on which `usedThatDay` of them were. */
  day: number;
  usedThatDay: number;
}

export const NO_USAGE: Usage = { used: 0, day: 0, usedThatDay: 0 };

export const dayNumber = (now: number) => Math.floor(now / DAY_MILLIS);

const usedToday = ({ day, usedThatDay }: Usage, now: number) => (day < dayNumber(now) ? 0 : usedThatDay);

export function allowanceOf(usage: Usage, isMember: boolean, now: number) {
  const aDay = isMember ? REVIEW_ALLOWANCE.aDayForMember : REVIEW_ALLOWANCE.aDay;
  const left = Math.max(0, REVIEW_ALLOWANCE.atFirst - usage.used, aDay - usedToday(usage, now));
  return { left, aDay, renewTime: new Date((dayNumber(now) + 1) * DAY_MILLIS) };
}

/** The day never goes back, as another replica's clock may be a little ahead. */
export function afterReview(usage: Usage, now: number): Usage {
  return { used: usage.used + 1, day: Math.max(usage.day, dayNumber(now)), usedThatDay: usedToday(usage, now) + 1 };
}
