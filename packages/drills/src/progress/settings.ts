// Every list that progress keeps has a limit here, which is why its cost does not grow with a player's history.

/** How many of the latest tries are kept of each kind. A mended weakness drops out of them. */
export const WINDOWS = { ideas: 50, pieces: 100, squares: 20, motifs: 40, trials: 60 };

/** It takes this many squares, and this many of them missed, to call anything a weakness. */
export const EVIDENCE = { squares: 8, missed: 4 };
/** Anyone misses this share of squares by a slip of the finger. */
export const SLIP_RATE = 0.05;
/** A piece or a region stands out only if it is surely missed this many times as often as the rest. */
export const STANDOUT_RATIO = 1.25;
/** With nothing to compare it with, a kind is weak if it is surely missed more often than practice means it to be. */
export const AIMED_MISS_RATE = 0.25;
/** How many more positions a weak spot's training may draw, to find one that turns on it. */
export const TRAINING_REDRAWS = 12;
/** The percentage of a weak spot's questions that turn on its idea. The rest keep the player from expecting it. */
export const WEAK_SPOT_SHARE = 80;

/** The misses that wait in each drill. The oldest give way, and then return only on their schedule. */
export const MOST_MISSES = 60;
/** The misses that each drill keeps on their schedule besides. The longest overdue give way. */
export const MOST_SCHEDULED = 60;
/** A miss leaves once its schedule would not ask it again for this many days. */
export const REMEMBERED_DAYS = 14;
/** An answer is slow if it takes `times` the median of the latest `window`, and more than `leastMillis`. */
export const SLOW = { times: 2, window: 20, leastMillis: 10_000 };
/** Until a player has given this many answers, one is slow if it takes this long. */
export const SLOW_AT_FIRST = { answers: 5, millis: 60_000 };

/** A chart of the latest answers has this many points. */
export const LATEST_POINTS = 30;
/** A chart of all time has at most this many. It is even, so that they can be joined in pairs. */
export const OVERALL_POINTS = 40;
/** Present form is this many of the latest points, and is compared with as many before them. */
export const FORM_POINTS = 3;

/** The breaks of about a day that a streak remembers. Older ones are taken not to have broken it. */
export const MOST_BREAKS = 366;

/** The answers that the history keeps in each drill. */
export const HISTORY_LENGTH = 200;
