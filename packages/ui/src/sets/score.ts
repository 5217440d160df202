import type { SetDetails } from '@chessdrills/contracts/http';

/** How many of a set's answers were right. */
export const scoreOf = (marks: SetDetails['marks']) => marks.filter(({ error }) => error === 0).length;
