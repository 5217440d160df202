/** No rating goes lower. The easiest questions are about here, so a blind guesser ends here too. */
export const RATING_FLOOR = 500;
export const FIRST_RATING = { rating: 1_000, deviation: 350 };
/** How far skill may move between two answers. It keeps the deviation from closing, so a rating can follow a player. */
export const DRIFT = 7;
export const PROVISIONAL_DEVIATION = 110;
/** A player this many points above a question is ten times likelier to solve it than not. */
export const SCALE = 400;

/** The share of right answers that practice aims at. */
export const AIM = 0.75;
/** The aim varies by this much either way, so that neighbouring levels come up too. */
export const AIM_SPREAD = 120;
/** A question this near to the aim is taken at once. */
export const AIM_TOLERANCE = 50;
/** How many more questions are tried of the kind that came nearest. */
export const REDRAWS = 3;
/** How often a first draw is kept, however far from the aim, if it is of a kind that the player's own games call for. */
export const FAVOURED_KEPT = 0.4;

export const CALIBRATION = {
  everyMillis: 3_600_000,
  /** How far a question, and a group of them, is thought to be from its first estimate, before any attempt. */
  questionDeviation: 250,
  groupDeviation: 100,
  mostOffset: 500,
  /** A question with fewer first attempts is as hard as its group says. */
  leastAttempts: 3,
};

/** A history has a point for every so many answers, and is thinned to `most`. */
export const HISTORY = { answersPerPoint: 5, most: 80 };
