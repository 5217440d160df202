import { LEVELS, SEE_AHEAD, seeAheadSeries } from '@chessdrills/drills';

/** Count the square's series, each with where it is played. */
export const SEE_AHEAD_ENTRIES = LEVELS.flatMap((level) =>
  SEE_AHEAD.map((seeAhead) => {
    const name = `Count the square, level ${level}, ${seeAhead} ${seeAhead > 1 ? 'moves' : 'move'} ahead`;
    const entry = { name, drill: 'count', path: `/drill/level/${level}`, params: { seeAhead } };
    return [seeAheadSeries(level, seeAhead), entry] as const;
  }),
);
