import { Pipe, type PipeTransform } from '@angular/core';

const FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** A span of time in the reader's time zone, which says only once what its ends share. */
@Pipe({ name: 'period' })
export class PeriodPipe implements PipeTransform {
  transform({ from, to }: { from: string; to: string }): string {
    return FORMAT.formatRange(new Date(from), new Date(to));
  }
}
