import type { Answered } from '../progress/answered';
import { reviewed, type Pace } from '../schedule';
import { isSafe } from '../tactics/question';
import { positionOfCard } from './card';
import type { CardSchedule, CardTurn } from './own-cards';

/** A tactic has to be worked out, so it takes longer than a move that is recalled. */
const PACE: Pace = { easyMillis: 8_000, hardMillis: 45_000 };

function turnIn(answered: Answered): CardTurn | undefined {
  // A set's mistake is its maker's, and says nothing of the player's own cards.
  if (answered.drill === 'mistake') return answered.focus === 'set' ? undefined : 'mistake';
  return answered.drill === 'safe' && answered.focus === 'cards' && !isSafe(answered) ? 'safe' : undefined;
}

/** The position of the card that an answer is to, if it is to one. A sound move is no card. */
export const cardAnswered = (answered: Answered) => turnIn(answered) && positionOfCard(answered);

/** Brings the schedule of an answer's card up to date. Any other answer changes nothing. */
export function scheduleCard(schedules: Map<string, CardSchedule>, answered: Answered): void {
  const askedAs = turnIn(answered);
  if (!askedAs) return;
  const [position, { time: at, error, millis }] = [positionOfCard(answered), answered];
  const before = schedules.get(position);
  const after = reviewed(before, { at, recalled: error === 0, millis }, PACE);
  if (after !== before) schedules.set(position, { ...after, firstSeenAt: before?.firstSeenAt ?? at, askedAs });
}
