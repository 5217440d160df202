import { Figure } from '@chessdrills/contracts/ranking';
import { isFinding, type Tally } from './estimates';

/** The most members, or questions, that a study names. */
export const MOST_NAMED = 50;

const NOTHING = Figure.create({ group: 'all' });

export const figure = (facts: Partial<Figure> & Pick<Figure, 'measure' | 'count' | 'players'>): Figure => ({
  ...NOTHING,
  ...facts,
});

/** A figure, with the chance that luck would give it if it was put to a test. */
export interface Tested {
  figure: Figure;
  chance?: number;
}

/** Marks those that are findings, allowing for how many were tested. */
export function judged(all: Tested[]): Figure[] {
  const comparisons = all.filter(({ chance }) => chance !== undefined).length;
  return all.map(({ figure, chance }) => ({
    ...figure,
    standsOut: chance !== undefined && isFinding(chance, comparisons),
  }));
}

/** The value under a key, which is made if there is none. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function addTally(tallies: Map<string, Tally>, key: string, { trials, hits }: Tally): void {
  const tally = entryOf(tallies, key, () => ({ trials: 0, hits: 0 }));
  tally.trials += trials;
  tally.hits += hits;
}
