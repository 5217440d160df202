import type { TodaySummary } from '@chessdrills/contracts/http';
import { counted } from '../../numbers/quantities';

export function playedText({ answers, right, spentMillis }: TodaySummary): string {
  return `${right} of ${answers} right in ${counted(Math.max(1, Math.round(spentMillis / 60_000)), 'minute')}`;
}

export function mendedText(mended: number): string {
  return mended === 1
    ? 'You got 1 position right that had come back for review.'
    : `You got ${mended} positions right that had come back for review.`;
}

/** What will be due, a line for each kind that has any. */
export function tomorrowLines({ cards, openings, misses }: TodaySummary['tomorrow']): string[] {
  return [
    cards && counted(cards, 'mistake from your games', 'mistakes from your games'),
    openings && counted(openings, 'opening move'),
    misses && counted(misses, 'question that you missed', 'questions that you missed'),
  ].filter((line) => line !== 0);
}
