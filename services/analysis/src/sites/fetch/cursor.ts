import { REVIEW_ALLOWANCE, type GameOfPlayer } from '@chessdrills/drills';

/** How far a source's fetches have got. Its times are of a game's start on lichess, and of its end on chess.com. */
export interface Cursor {
  /** Until the first fetch is complete: the standard games that it has taken, all that it has met, and the oldest. */
  first?: { taken: number; met: number; oldest?: number };
  /** It has had a standard game. */
  hasStandard?: boolean;
  /** The first fetch stopped here, and no later one goes further back. */
  floor?: number;
  /** The game at which it stopped, for where times are missing or alike. */
  floorId?: string;
  /** The newest game of the last complete fetch. */
  newest?: number;
  /** Of the months on chess.com that the next fetch will ask for. */
  etags?: Record<string, string>;
  /** The fetch that is under way, or was interrupted. */
  place?: Place;
  /** When that fetch stored its first games, and how many it has taken. They keep its order where times do not. */
  stored?: { at: number; games: number };
  /** The player asked for a fetch during this one, which may already have gone past their newest game. */
  isAskedAgain?: boolean;
  /** Turns that have failed in a row. */
  failures?: number;
}

/** Where a fetch's next turn begins. */
export interface Place {
  /** The newest game so far. */
  newest?: number;
  /** On lichess. */
  page?: { pass: 'recent' | 'correspondence'; max: number; until?: number; read: number };
  /** On chess.com: those still to be read, as `2027/01`, the newest first. */
  months?: string[];
  etags?: Record<string, string>;
}

/** A finished game as a site sent it. */
export interface Arrival {
  /** The same each time that it is sent. */
  id: string;
  time?: number;
  /** It may have begun long before the floor, and ended after it. */
  mayEndLate?: boolean;
  /** The site listed it after the game at the floor. */
  followsFloor?: boolean;
  /** `unusable` is one that cannot be reviewed, such as an aborted game. */
  content: GameOfPlayer | 'variant' | 'unusable';
}

export const NEW_CURSOR: Cursor = { first: { taken: 0, met: 0 } };

/** A first fetch gives up looking for standard games after this many of any kind. */
const MOST_MET = 500;

const isFull = ({ first }: Cursor) => !!first && (first.taken >= REVIEW_ALLOWANCE.atFirst || first.met >= MOST_MET);

/** Whether a game is older than all that the source keeps. */
export function isBelowFloor(cursor: Cursor, time: number | undefined, followsFloor = false): boolean {
  const { floor = -Infinity } = cursor;
  return isFull(cursor) || followsFloor ? time === undefined || time <= floor : time !== undefined && time < floor;
}

/** Follows one reply's games, the newest first, and marks those that come after the game at the floor. */
export class FloorWatch {
  isPassed = false;

  constructor(private readonly cursor: Cursor) {}

  mark(arrivals: Arrival[]): Arrival[] {
    return arrivals.map((arrival) => {
      const followsFloor = this.isPassed;
      this.isPassed ||= arrival.id === this.cursor.floorId;
      return { ...arrival, followsFloor };
    });
  }
}

/**
 * Decides about games that the source has not met, given the newest first. Those in `met` need never be looked at
 * again, and `taken` are those of them to keep.
 */
export function sift(from: Cursor, arrivals: Arrival[]): { cursor: Cursor; met: Arrival[]; taken: Arrival[] } {
  const [cursor, met, taken] = [{ ...from }, [] as Arrival[], [] as Arrival[]];
  for (const arrival of arrivals) {
    const { id, time, content, mayEndLate, followsFloor } = arrival;
    const isBelow = isBelowFloor(cursor, time, followsFloor);
    if (isBelow && !mayEndLate) continue;
    met.push(arrival);
    // A first fetch notes the old correspondence games, so that a later one can tell those that have ended since.
    if (isBelow && cursor.first) continue;
    taken.push(arrival);
    cursor.hasStandard ||= typeof content === 'object';
    if (!cursor.first || isFull(cursor)) continue;

    const { first } = cursor;
    const oldest = time === undefined ? first.oldest : Math.min(time, first.oldest ?? time);
    cursor.first = { taken: first.taken + Number(typeof content === 'object'), met: first.met + 1, oldest };
    if (isFull(cursor)) [cursor.floor, cursor.floorId] = [oldest, id];
  }
  return { cursor, met, taken };
}

export function newestOf(arrivals: Arrival[], known: number | undefined): number | undefined {
  return arrivals.reduce((most, { time }) => (time !== undefined && time > (most ?? -Infinity) ? time : most), known);
}

/** A source that has met no game is still to have its first fetch. A game dated in the future must hide no others. */
export function completed(cursor: Cursor, { newest, etags }: Place, now: number): Cursor {
  if (cursor.first?.met === 0) return NEW_CURSOR;
  const latest = Math.max(newest ?? 0, cursor.newest ?? 0);
  const { hasStandard, floor, floorId } = cursor;
  return { hasStandard, floor, floorId, newest: latest ? Math.min(latest, now) : undefined, etags };
}
