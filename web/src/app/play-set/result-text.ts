import { dayText } from '@chessdrills/content/set-words';
import type { SetDetails } from '@chessdrills/contracts/http';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { scoreOf } from '@chessdrills/ui/sets/score';

type Marks = SetDetails['marks'];

const DAY_MILLIS = 86_400_000;
/** With fewer, a percentage would say more than is known. */
export const ENOUGH_OTHERS = 10;

export const endOfDay = (day: string) => Date.parse(day) + DAY_MILLIS;

/** As in 1:07. */
export function timeOf(marks: Marks): string {
  const seconds = Math.round(marks.reduce((sum, { millis }) => sum + millis, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** It holds no position and no answer. */
export function shareText(day: string, marks: Marks, origin: string): string {
  const row = marks.map(({ error }) => (error === 0 ? '✅' : '❌')).join('');
  const result = `${row} ${scoreOf(marks)}/${marks.length} in ${timeOf(marks)}`;
  return [`Chess Drills daily, ${dayText(day)}`, result, `${origin}/daily`].join('\n');
}

/** `scores` counts the player too. */
export function placeText(scores: number[], score: number): string {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const [others, above, below] = [sum(scores) - 1, sum(scores.slice(score + 1)), sum(scores.slice(0, score))];
  if (others < 1) return 'You are the first to finish. Come back later to see how others did.';
  const players = counted(others, 'other player');
  if (others < ENOUGH_OTHERS)
    return `Only ${players} ${others === 1 ? 'has' : 'have'} finished, too few to say how hard it was.`;
  if (above === 0) return `None of the ${players} got more right.`;
  const percent = Math.floor((100 * below) / others);
  if (percent > 0) return `You got more right than ${percent}% of the ${players}.`;
  return `Of the ${players}, ${counted(others - above)} got no more right than you.`;
}

export function waitText(millis: number): string {
  const minutes = Math.ceil(millis / 60_000);
  const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count > 0 ? counted(count, unit) : []))
    .join(' and ');
}
