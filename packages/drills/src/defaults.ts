import type { ListRules, RulesByList } from './lists';

/** The lists' rules until an operator changes them. */
export const DEFAULT_RULES: RulesByList = {
  normal: { penaltyMillis: 30_000, minAnswers: 30, maxMeanError: 3 },
  blitz: { penaltyMillis: 5_000, minAnswers: 30, maxMeanError: 3 },
};

/** What an operator may set. The best blind guess errs by more than 5, so it is never listed. */
export const RULE_BOUNDS: Record<keyof ListRules, { least: number; most: number }> = {
  penaltyMillis: { least: 1_000, most: 300_000 },
  minAnswers: { least: 10, most: 1_000 },
  maxMeanError: { least: 0, most: 5 },
};

/** Each earlier reset within `days` doubles the answers that it takes to be listed again, up to `mostAnswers`. */
export const RESET_RULE = { days: 90, mostAnswers: 480 };

export const SITTING_LENGTH = 10;
/** One whole board is as much counting as two sittings of any other drill. */
export const BOARD_SITTING_LENGTH = 3;
/** Perfect answers in a sitting that suggest the next level. */
export const PERFECT_TO_ADVANCE = 8;
/** A position does not come back within this many questions. */
export const NO_REPEAT_WITHIN = 1_000;

export const TIME_LIMIT_MILLIS = 120_000;
/** The most time that is recorded for a whole board. */
export const WHOLE_BOARD_MILLIS = 30 * 60_000;
/** One timeout in any run of this many ranked questions is forgiven. */
export const FORGIVENESS_WINDOW = 50;
/** A longer gap between the gateways' pings is an outage. */
export const OUTAGE_MILLIS = 10_000;

/** How long drill trusts what analysis said of the positions in play. A retirement is confirmed only after as long. */
export const IN_PLAY_MILLIS = 1_000;

export const SQUARES_PER_QUESTION = 3;
export const MAX_RANKED_COUNT = 5;

/** For a right guess. A draw earns less, or guessing it whenever in doubt would pay. */
export const POINTS = { winner: 2, draw: 1 };
/** To be in a points table takes this many guesses. */
export const MIN_GUESSES = 30;
