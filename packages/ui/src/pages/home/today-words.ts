import type { TodayPlan } from '@chessdrills/contracts/http';
import { counted } from '../../numbers/quantities';

function ahead({ due, weakSpot }: TodayPlan): string {
  const waiting = due.cards + due.openings + due.misses;
  if (waiting === 0) return weakSpot ? 'Your weak spot, then a mix at your level.' : 'A mix of drills at your level.';
  return weakSpot
    ? `${counted(waiting)} to review, then your weak spot, then a mix.`
    : `${counted(waiting)} to review, then a mix at your level.`;
}

/** What the Today card says, and what its one button is called. */
export function todayWords(plan: TodayPlan): { detail: string; action: string } {
  const { place, summary } = plan;
  if (summary && plan.state === 'done') {
    return { detail: `Done, with ${summary.right} of ${summary.answers} right.`, action: 'See your summary' };
  }
  if (place && plan.state === 'underWay') {
    const minutes = Math.max(1, Math.ceil((place.totalMillis - place.spentMillis) / 60_000));
    return { detail: `${place.answers} answered, and about ${counted(minutes, 'minute')} to go.`, action: 'Go on' };
  }
  return { detail: ahead(plan), action: 'Start' };
}
