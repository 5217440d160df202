import { DAY_MILLIS, dayOf } from '@chessdrills/runtime';
import { FloorWatch, isBelowFloor, newestOf } from '../fetch/cursor';
import { FIRST_TURN_GAMES, type TakeTurn, type Turn } from '../fetch/turn';
import { arrivalsOf, endOf, listMonths, readMonth } from './archives';

const GAMES_A_STEP = 25;

/** A reply may be 12 hours stale, so a month is asked for until a game has ended well after it. */
const firstOpenMonth = (newest = 0) =>
  dayOf(newest - 2 * DAY_MILLIS)
    .slice(0, 7)
    .replace('-', '/');

async function monthsToRead(turn: Turn): Promise<string[]> {
  const from = firstOpenMonth(turn.cursor.newest);
  return (await listMonths(turn)).filter((month, index) => index === 0 || month >= from);
}

/** Reads one month, from the newest back. A newcomer's turn takes a few games of it, and the next turn the rest. */
export const chesscomTurn: TakeTurn = async (turn) => {
  let { cursor } = turn;
  let { newest } = cursor.place ?? {};
  const { months = await monthsToRead(turn), etags } = cursor.place ?? {};
  const [month, ...older] = months;
  if (!month) return { place: {}, isComplete: true };

  const { games, etag } = await readMonth(turn, month, cursor.etags?.[month]);
  const taken = games.slice(0, turn.asker.urgency === 'newcomer' ? FIRST_TURN_GAMES : undefined);
  const floor = new FloorWatch(cursor);
  let isPastFloor = false;
  for (let start = 0; start < taken.length && !isPastFloor; start += GAMES_A_STEP) {
    const step = taken.slice(start, start + GAMES_A_STEP);
    const arrivals = (await Promise.all(step.map((game) => arrivalsOf(game, turn.name)))).flat();
    cursor = await turn.store(floor.mark(arrivals));
    newest = newestOf(arrivals, newest);
    isPastFloor = isBelowFloor(cursor, step.map(endOf).at(-1), floor.isPassed);
  }
  if (taken.length < games.length) return { place: { newest, months }, isComplete: false };

  const isOpen = month >= firstOpenMonth(newest ?? cursor.newest);
  const place = { newest, months: older, etags: etag && isOpen ? { ...etags, [month]: etag } : etags };
  return { place, isComplete: isPastFloor || older.length === 0 };
};
