export const TODAY_MINUTES = [5, 10, 15] as const;
export type TodayMinutes = (typeof TODAY_MINUTES)[number];
export const DEFAULT_TODAY_MINUTES: TodayMinutes = 10;

/** In the order that they are played. `due` is cards, opening moves and misses that have come round. */
export const TODAY_STAGES = ['due', 'weakSpot', 'mix'] as const;
export type TodayStage = (typeof TODAY_STAGES)[number];

/** The most of a session that a stage starts questions in, so that a backlog leaves room for the rest. */
export const STAGE_SHARES: Record<TodayStage, number> = { due: 0.5, weakSpot: 0.25, mix: Infinity };

/** The most that counts for one answer, for a quarter of the board, and for reading one explanation. */
export const MOST_COUNTED = { answerMillis: 90_000, boardMillis: 180_000, readingMillis: 60_000 };

/** A session that began on an earlier day stands until it has been left for this long. */
export const OVERNIGHT_MILLIS = 30 * 60_000;

/** How many questions of one kind come in a row. */
export const RUN_LENGTH = 3;

/** Until a player has given this many answers in all, the mix keeps to the simpler drills. */
export const NEWCOMER_ANSWERS = 30;
