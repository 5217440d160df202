import type { DrillName } from '@chessdrills/drills';
import { CATALOGUE, DRILL_TITLES } from './drill-catalogue';

/** Count the square at the player's own level, in the shape of the catalogue's entries. */
export const COUNT_ENTRY = {
  name: DRILL_TITLES.count,
  path: '/drill/count',
  tile: {
    task: 'Count who attacks and defends, at your level.',
    fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1',
    marked: ['d5', 'e4', 'b4'],
  },
};

export const entryOf = (drill: DrillName) => (drill === 'count' ? COUNT_ENTRY : CATALOGUE[drill]);
