import { LEVEL_NAMES } from '@chessdrills/content/course/levels';
import { TACTIC_LEVEL_NAMES } from '@chessdrills/content/course/tactic-levels';
import type { SetPart } from '@chessdrills/contracts/http';
import type { Failure } from '@chessdrills/ui/api/failure';

export type SetDrill = SetPart['drill'];

/** A part as its fields hold it. An empty count is NaN, and a level of 0 is a mix. */
export interface DraftPart {
  drill: SetDrill;
  count: number;
  level: number;
  library: string;
  quadrant: boolean;
}

const TACTIC_LEVELS = Object.values(TACTIC_LEVEL_NAMES);

/** The names of each drill's levels, from level 1. The drills are offered in this order. */
export const LEVELS_OF: Record<SetDrill, readonly string[]> = {
  safe: TACTIC_LEVELS,
  threat: TACTIC_LEVELS,
  hanging: [],
  count: Object.values(LEVEL_NAMES).map(({ name }) => name),
  board: [],
  result: [],
  mistake: [],
};
export const SET_DRILLS = Object.keys(LEVELS_OF) as SetDrill[];

export const draftPart = (drill: SetDrill, count: number): DraftPart => ({
  drill,
  count,
  level: 0,
  library: '',
  quadrant: true,
});

export const FIRST_PARTS = [draftPart('hanging', 3), draftPart('threat', 3), draftPart('safe', 4)];

export function countOf(parts: readonly DraftPart[]): number {
  return parts.reduce((sum, { count }) => sum + (count > 0 ? Math.floor(count) : 0), 0);
}

/** The first drill that the set does not have yet. */
export function nextDrill(parts: readonly DraftPart[]): SetDrill {
  return SET_DRILLS.find((drill) => parts.every((part) => part.drill !== drill)) ?? 'safe';
}

/** Leaves out whatever was chosen for another drill. */
export function toPart({ drill, count, level, library, quadrant }: DraftPart): SetPart {
  return {
    drill,
    count,
    ...(level > 0 && level <= LEVELS_OF[drill].length && { level }),
    ...(library !== '' && drill !== 'mistake' && { library }),
    ...(drill === 'board' && { quadrant }),
  };
}

const OF_MISTAKES = ['NO_GAMES', 'NO_CARDS', 'REVIEWS_UNDER_WAY'];
const OF_LIBRARIES = ['NO_POSITIONS', 'POSITIONS_BEING_CHECKED', 'LIBRARY_NOT_FOUND'];

/** The index of the part that a refusal is about, or -1 if that is unclear. The published libraries seldom run short. */
export function partAtFault(failure: Failure | null, parts: readonly SetPart[]): number {
  const reason = failure?.reason ?? '';
  if (OF_MISTAKES.includes(reason)) return parts.findIndex(({ drill }) => drill === 'mistake');
  const isTooFew = reason === 'TOO_FEW_POSITIONS';
  if (!isTooFew && !OF_LIBRARIES.includes(reason)) return -1;
  const narrow = parts.filter(({ drill, library }) => library !== undefined || (isTooFew && drill === 'mistake'));
  const [suspect, another] = narrow.length > 0 ? narrow : parts;
  return suspect && !another ? parts.indexOf(suspect) : -1;
}
