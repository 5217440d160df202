import { DRILL_NAMES, DRILLS, LISTS, SERIES, type List, type Series } from '@chessdrills/drills';

export type Table = List | Series;

const isScoredByPoints = (series: Series) =>
  DRILL_NAMES.some((name) => DRILLS[name].score === 'points' && series in DRILLS[name].variants);

/** The lists, which are scored by efficiency, and a points table for each variant of a drill that is scored by points. */
export const TABLES: Table[] = [...LISTS, ...SERIES.filter(isScoredByPoints)];

export const isScoredOnLists = (drill: string) =>
  DRILL_NAMES.some((name) => name === drill && DRILLS[name].score === 'efficiency');

export const isList = (table: Table): table is List => LISTS.some((list) => list === table);
