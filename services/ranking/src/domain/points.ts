import { listsOf, type Distance, type ListChoice } from '@chessdrills/drills';

/** A scored guess at a result, played for a list. */
export interface Guess {
  time: number;
  lists: ListChoice;
  distance: Distance;
  points: number;
}

export interface PointsScore {
  guesses: number;
  points: number;
  /** The time of the latest guess, which breaks a tie. */
  reachedAt: number;
}

/** Sums of guesses, apart by the lists that still hold them. A guess counts until each of its lists has been reset. */
export type Tallies = (PointsScore & Pick<Guess, 'lists' | 'distance'>)[];

function sum(scores: PointsScore[]): PointsScore {
  return scores.reduce((total, { guesses, points, reachedAt }) => ({
    guesses: total.guesses + guesses,
    points: total.points + points,
    reachedAt: Math.max(total.reachedAt, reachedAt),
  }));
}

function withTally(tallies: Tallies, tally: Tallies[number]): Tallies {
  const alike = tallies.filter(({ lists, distance }) => lists === tally.lists && distance === tally.distance);
  return [...tallies.filter((other) => !alike.includes(other)), { ...tally, ...sum([tally, ...alike]) }];
}

export function withGuess(tallies: Tallies, { time, lists, distance, points }: Guess): Tallies {
  return withTally(tallies, { lists, distance, guesses: 1, points, reachedAt: time });
}

export function afterReset(tallies: Tallies, reset: ListChoice): Tallies {
  return tallies
    .flatMap((tally) => {
      const [lists] = listsOf(tally.lists).filter((list) => !listsOf(reset).includes(list));
      return lists ? { ...tally, lists } : [];
    })
    .reduce(withTally, []);
}

export function pointsAt(tallies: Tallies, distance: Distance): PointsScore | null {
  const own = tallies.filter((tally) => tally.distance === distance);
  return own.length > 0 ? sum(own) : null;
}
