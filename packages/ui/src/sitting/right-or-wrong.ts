import type { DrillName } from '@chessdrills/contracts/http';

/** Whether a drill's answers are only right or wrong, so that an error has no size. */
export const isRightOrWrong = (drill: DrillName) => !['count', 'board', 'hanging'].includes(drill);
