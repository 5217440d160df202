import { DAY_MILLIS } from '@chessdrills/runtime';
import { isBelowFloor, type Place } from '../fetch/cursor';
import { FIRST_TURN_GAMES, type TakeTurn } from '../fetch/turn';
import { readPage } from './page';

type Page = NonNullable<Place['page']>;

/** A second and a half of lichess's time, which is the longest that a more urgent request waits. */
const GAMES_A_TURN = 30;

/** `since` goes by a game's start, so each pass reaches back as far as one of its games can last. */
const PASSES = {
  recent: { overlap: DAY_MILLIS / 2, mostGames: 50_000, perfType: undefined },
  correspondence: { overlap: 365 * DAY_MILLIS, mostGames: 300, perfType: 'correspondence' },
};

/** The next page overlaps by a second. If `until` cannot be used, or has no effect, a longer page gets further. */
function pageAfter(page: Page, starts: (number | undefined)[]): Page {
  const [first, last, until = Infinity] = [starts[0], starts.at(-1), page.until];
  const read = page.read + starts.length;
  if (first !== undefined && last !== undefined && first <= until && last + 1_000 < until) {
    return { pass: page.pass, max: GAMES_A_TURN, until: last + 1_000, read };
  }
  return { ...page, max: Math.max(4 * page.max, GAMES_A_TURN), read };
}

/** Reads one page. A fetch goes from the newest game back to the last fetch, and then looks for long games. */
export const lichessTurn: TakeTurn = async (turn) => {
  const { place = {}, first, newest: lastNewest } = turn.cursor;
  const max = turn.asker.urgency === 'newcomer' ? FIRST_TURN_GAMES : GAMES_A_TURN;
  const { page = { pass: 'recent', max, read: 0 } } = place;
  const { overlap, mostGames, perfType } = PASSES[page.pass];
  const from = page.pass === 'recent' ? lastNewest : (lastNewest ?? place.newest);
  const since = from === undefined ? undefined : from - overlap;

  const { starts, cursor, ...found } = await readPage(turn, { max: page.max, until: page.until, since, perfType });
  const newest = Math.max(found.newest ?? 0, place.newest ?? 0) || undefined;
  const last = starts.at(-1);
  const isPastFloor = page.pass === 'recent' && isBelowFloor(cursor, last, found.followsFloor);
  const isPastEnd = isPastFloor || (last ?? Infinity) < (since ?? 0);
  if (starts.length === page.max && !isPastEnd && page.read + starts.length < mostGames) {
    return { place: { newest, page: pageAfter(page, starts) }, isComplete: false };
  }

  const hasReadAll = first ? cursor.floor === undefined : since === undefined;
  if (page.pass === 'correspondence' || hasReadAll) return { place: { newest }, isComplete: true };
  return { place: { newest, page: { pass: 'correspondence', max: GAMES_A_TURN, read: 0 } }, isComplete: false };
};
