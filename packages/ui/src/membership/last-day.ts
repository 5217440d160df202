import { Pipe, type PipeTransform } from '@angular/core';
import { WhenPipe } from '../time/when';

const UTC_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const END_OF_DAY = 'T23:59:59.000Z';

/** The end of a grant whose last day is `day`, as in 2027-03-05. */
export const endOfDay = (day: string) => day + END_OF_DAY;

/** A last day that an operator chose is the same day for every reader. Any other end falls on the reader's own day. */
export function lastDay(until: string): string {
  const end = new Date(until);
  return end.toISOString().endsWith(END_OF_DAY) ? UTC_DAY.format(end) : new WhenPipe().transform(until, 'day');
}

@Pipe({ name: 'lastDay' })
export class LastDayPipe implements PipeTransform {
  transform(until: string): string {
    return lastDay(until);
  }
}
