/** What follows a drill's name in the heading of a sitting with a focus. */
export const FOCUS_TITLES = { misses: 'My misses', weakSpot: 'My weak spot', cards: 'My games' };
