import type { SquareName } from 'chessops';
import type { GivenCounts } from '../drills/count/marking';
import type { AskedSquare, Level } from '../drills/count/question';
import type { Distance, Result } from '../drills/result/kinds';
import type { Focus } from '../play/sitting';

export interface SquaresFacts {
  squares: AskedSquare[];
  given: GivenCounts;
}

/** What was asked and what was answered, in each drill. */
export interface FactsByDrill {
  count: SquaresFacts;
  board: SquaresFacts;
  hanging: { hanging: SquareName[]; given: SquareName[] };
  result: { distance: Distance; result: Result; given: Result | null };
  opening: { prepared: string[]; given: string };
}

/** Where a position came from, which a retry keeps. */
export interface Origin {
  source?: { libraryId: string; game: number; ply: number };
  isPrivate?: boolean;
}

export type Facts = Origin & { fen: string } & {
    [Name in keyof FactsByDrill]: FactsByDrill[Name] & { drill: Name };
  }[keyof FactsByDrill];

/** A scored answer: all that progress is reckoned from. */
export type Answered = Facts & {
  /** When it was given. One from the practice app may come after later ones. */
  time: number;
  millis: number;
  error: number;
  timedOut: boolean;
  ranked: boolean;
  level?: Level;
  focus?: Focus;
};

/** A retry and a position of the player's own have been seen before, so they say little of skill. */
export function isUnseen({ focus }: Answered): boolean {
  return focus !== 'misses' && focus !== 'position';
}
