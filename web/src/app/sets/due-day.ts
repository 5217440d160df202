/** The last second of a day, as a date field gives it, in the reader's time zone. */
export function endOfDay(day: string): string {
  return new Date(`${day}T23:59:59`).toISOString();
}

/** The reader's day at a moment, as a date field takes it. */
export function dayOf(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A date field otherwise takes years of six digits. */
export const LAST_DAY = '2999-12-31';
