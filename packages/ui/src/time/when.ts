import { Pipe, type PipeTransform } from '@angular/core';

const FORMATS = {
  day: new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }),
  minute: new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
};

/** A moment in the reader's time zone, with the month in letters so that no country misreads it. */
@Pipe({ name: 'when' })
export class WhenPipe implements PipeTransform {
  transform(time: string, precision: keyof typeof FORMATS = 'minute'): string {
    return FORMATS[precision].format(new Date(time));
  }
}
