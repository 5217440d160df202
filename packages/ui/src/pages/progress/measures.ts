import type { ProgressTrend, TrendPoint } from '@chessdrills/contracts/http';
import type { Series, Track } from '@chessdrills/drills';
import { CATALOGUE, SERIES_ENTRIES } from '../../drill-tiles/drill-catalogue';
import { counted } from '../../numbers/quantities';

/** Something that is charted over time. */
export interface Measure {
  name: string;
  of: (point: TrendPoint) => number;
  digits: number;
  unit: string;
  better: 'lower' | 'higher';
}

const IN_SECONDS = { digits: 1, unit: '\u00a0s', better: 'lower' } as const;
const EFFICIENCY: Measure = { name: 'Efficiency', of: (point) => point.efficiency, ...IN_SECONDS };
const TIME: Measure = { name: 'Time', of: (point) => point.meanSeconds, ...IN_SECONDS };
const ERROR: Measure = { name: 'Error', of: (point) => point.meanError, digits: 2, unit: '', better: 'lower' };
const POINTS: Measure = { name: 'Points', of: (point) => point.meanPoints, digits: 2, unit: '', better: 'higher' };
const RIGHT: Measure = {
  name: 'Right',
  of: ({ perfect, answers }) => (100 * perfect) / answers,
  digits: 0,
  unit: '%',
  better: 'higher',
};

/** The one that matters most comes first. A guess has no efficiency, as an instant one would win. */
const MEASURES = {
  efficiency: [EFFICIENCY, TIME, ERROR],
  accuracy: [RIGHT, TIME, EFFICIENCY],
  points: [POINTS, RIGHT, TIME],
  recall: [{ ...RIGHT, name: 'Recall' }, TIME],
};

export function measuresOf(track: Track): Measure[] {
  const drill = isSeries(track) ? SERIES_ENTRIES[track].drill : 'count';
  return MEASURES[drill === 'count' ? 'efficiency' : CATALOGUE[drill].measure];
}

export function figure({ digits, unit }: Measure, value: number): string {
  return `${value.toFixed(digits)}${unit}`;
}

/** As in "1.2 s better". */
export function changeIn(measure: Measure, earlier: TrendPoint, later: TrendPoint) {
  const rise = Number((measure.of(later) - measure.of(earlier)).toFixed(measure.digits));
  if (rise === 0) return { text: 'No change', isBetter: false };
  const isBetter = rise > 0 === (measure.better === 'higher');
  return { text: `${figure(measure, Math.abs(rise))} ${isBetter ? 'better' : 'worse'}`, isBetter };
}

export const isSeries = (track: Track): track is Series => track in SERIES_ENTRIES;

export function trackName(track: Track): string {
  if (isSeries(track)) return SERIES_ENTRIES[track].name;
  return track === 'count' ? 'Count the square' : `Count the square, ${track.replace('level', 'level ')}`;
}

export const answersText = (count: number) => counted(count, 'answer');

/** The answers that present form is the mean of, as in "Last 30 of 412 answers". */
export function formBasis({ form, answers }: Pick<ProgressTrend, 'form' | 'answers'>): string {
  return form.answers < answers ? `Last ${form.answers} of ${answersText(answers)}` : answersText(answers);
}
