import { calendarIn, type Calendar } from '@chessdrills/drills';
import { invalid } from '@chessdrills/runtime';

export function calendarFor(timeZone: string): Calendar {
  try {
    return calendarIn(timeZone || 'UTC');
  } catch {
    throw invalid('INVALID_TIME_ZONE', 'That is not a time zone. Name one such as Europe/London.');
  }
}
