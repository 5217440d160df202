import { readGames, PgnFileError } from '@chessdrills/chess/pgn';
import { playedGame, sideOf, whyLeftOut, withSiteId } from '@chessdrills/drills';
import type { Color } from 'chessops';
import type { Asker, SiteClient } from '../site-client';
import type { Arrival, Cursor, Place } from './cursor';

/** So few that a crowd of newcomers is served in seconds. */
export const FIRST_TURN_GAMES = 5;

/** One source's turn at a site: a request or two. */
export interface Turn {
  client: SiteClient;
  asker: Asker;
  name: string;
  /** As it was when the turn began. */
  cursor: Cursor;
  /** Keeps those that are new, given the newest first. Returns the cursor as it then is. */
  store: (arrivals: Arrival[]) => Promise<Cursor>;
}

export type TakeTurn = (turn: Turn) => Promise<{ place: Place; isComplete: boolean }>;

/** What a site says of a game, for where its tags fall short. */
interface Listed {
  id?: string;
  /** The name in its tags may have changed since. */
  side?: Color;
  time?: number;
}

/** Undefined for a game that may yet be finished. */
export async function contentOf(
  pgn: string,
  name: string,
  { id, side, time }: Listed,
): Promise<Arrival['content'] | undefined> {
  try {
    for await (const record of readGames([Buffer.from(pgn)])) {
      if (record.kind === 'skipped') return /variant/i.test(record.reason) ? 'variant' : 'unusable';
      if (record.game.result === '*') return undefined;
      if (whyLeftOut(record.game)) return 'unusable';
      const game = withSiteId(playedGame(record.game), id);
      if (time && (!game.tags.UTCTime || game.playedAt === null)) game.playedAt = time;
      const own = sideOf(game, name) ?? side;
      return own ? { game, side: own } : 'unusable';
    }
  } catch (error) {
    if (!(error instanceof PgnFileError)) throw error;
  }
  return 'unusable';
}
