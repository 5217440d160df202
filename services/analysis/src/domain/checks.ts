// How far the engine has checked a library's games for each drill, and how far it should go.
import type { Checker } from '@chessdrills/drills';
import { lastNumber } from './batch';
import type { PositionCounts } from './draw';

/** Enough that a first sitting need not wait again. */
const FIRST_GAMES = 12;
/** Demand never runs further ahead of the engine than this, however often a waiting page asks. */
export const MOST_GAMES_AHEAD = 32;

export interface Check {
  /** The checker's. */
  version: number;
  /** The number of the last game that is done. */
  after: number;
  /** The number of the last game that draws have asked for. */
  wanted: number;
  /** Positions that this version did not check remain, and must be deleted first. */
  clearing?: boolean;
  /** In the bundled library, the digest of the file that its positions came from. */
  shipped?: string;
}

/** By the checker's name. One that has never been asked for is left out. */
export type Checks = Partial<Record<string, Check>>;

export interface CheckedLibrary {
  games: number;
  removed: number;
  positions: PositionCounts;
  checks: Checks;
}

export const hasKindsOf = ({ kinds }: Checker, positions: PositionCounts) => kinds.some((kind) => positions[kind]);

/** Undefined if a later version has taken the library over, so that two versions do not undo each other's work. */
export function checkOf({ checks, positions }: CheckedLibrary, checker: Checker): Check | undefined {
  const { version } = checker;
  const recorded = checks[checker.name];
  if (recorded && recorded.version >= version) return recorded.version === version ? recorded : undefined;
  return { version, after: 0, wanted: 0, clearing: hasKindsOf(checker, positions) };
}

/** The library's counts, without the positions that today's checkers have not checked. */
export function askablePositions(library: CheckedLibrary, checkers: readonly Checker[]): PositionCounts {
  const unchecked = checkers.flatMap((checker) => {
    const check = checkOf(library, checker);
    return check && !check.clearing ? [] : checker.kinds;
  });
  return Object.fromEntries(Object.entries(library.positions).filter(([kind]) => !unchecked.includes(kind)));
}

/** A removed position that the engine has not reached counts too, so this can be a little high. */
export function gamesUnchecked(library: CheckedLibrary, checker: Checker): number {
  const check = checkOf(library, checker);
  return check ? Math.min(library.games, lastNumber(library) - check.after) : 0;
}

export function withDemand(library: CheckedLibrary, check: Check, furtherGames: number): Check {
  const wanted = Math.max(FIRST_GAMES, check.wanted + furtherGames);
  return { ...check, wanted: Math.min(wanted, check.after + MOST_GAMES_AHEAD, lastNumber(library)) };
}

/** Of the checkers that are behind their demand, the one that has done least: a player may be waiting for it. */
export function nextCheck(library: CheckedLibrary, checkers: readonly Checker[]) {
  const due = checkers.flatMap((checker) => {
    const check = checkOf(library, checker);
    return check && check.after < check.wanted ? { checker, check } : [];
  });
  return due.sort((a, b) => a.check.after - b.check.after)[0];
}
