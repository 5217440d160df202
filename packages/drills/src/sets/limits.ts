export const MOST_SET_QUESTIONS = 50;
export const DAILY_QUESTIONS = 5;
export const MOST_SET_TITLE = 80;
export const MOST_SETS = 200;
/** Who may answer one player's set. The daily challenge has no limit. */
export const MOST_SET_PLAYERS = 500;
/** A visitor's attempt at a daily challenge is kept this long. After that it is only in the day's totals. */
export const VISITOR_DAYS = 7;
/** A daily challenge itself is kept this long. */
export const DAILY_DAYS = 30;
