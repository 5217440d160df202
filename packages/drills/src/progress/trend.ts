import { SITTING_LENGTH } from '../defaults';
import { efficiency, type Totals } from '../lists';
import { drillOf, VARIANTS } from '../registry';
import type { Answered } from './answered';
import type { ProgressTrend, TrendPoint } from './schemas';
import { FORM_POINTS, LATEST_POINTS, OVERALL_POINTS } from './settings';
import type { Track } from './tracks';

/** Answers in a row, up to `time`. */
interface Run extends Totals {
  time: number;
  perfect: number;
  points: number;
}

/** Charted by answers and not by days, so that there is a line from the first evening, in any time zone. */
export interface Trend {
  latest: Run[];
  /** Every answer. When there are too many runs they are joined in pairs, and `span` doubles. */
  overall: Run[];
  span: number;
}

function join(earlier: Run, later: Run): Run {
  return {
    time: later.time,
    answers: earlier.answers + later.answers,
    millis: earlier.millis + later.millis,
    error: earlier.error + later.error,
    perfect: earlier.perfect + later.perfect,
    points: earlier.points + later.points,
  };
}

function extended(runs: Run[], run: Run, span: number): Run[] {
  const last = runs.at(-1);
  return last && last.answers < span ? [...runs.slice(0, -1), join(last, run)] : [...runs, run];
}

export function withRun(trend: Trend | undefined, answered: Answered): Trend {
  const { millis, error } = answered;
  // A line never runs back in time, even for an answer that was uploaded late.
  const time = Math.max(answered.time, trend?.latest.at(-1)?.time ?? 0);
  const drill = drillOf(answered);
  const [{ points = 0 }, series] = [drill.mark(answered, answered.given), drill.seriesOf(answered)];
  const run = { time, answers: 1, millis, error, perfect: Number(error === 0), points };
  const least = (series && VARIANTS[series].answersPerChartPoint) ?? SITTING_LENGTH;
  const latest = extended(trend?.latest ?? [], run, least).slice(-LATEST_POINTS);
  const span = trend?.span ?? least;
  const overall = extended(trend?.overall ?? [], run, span);
  if (overall.length <= OVERALL_POINTS) return { latest, overall, span };
  return { latest, overall: overall.reduce<Run[]>((runs, next) => extended(runs, next, 2 * span), []), span: 2 * span };
}

/** A run that has only begun would swing the end of the line, so it goes with the one before. */
function settled(runs: Run[]): Run[] {
  const [before, last] = runs.slice(-2);
  return before && last && 2 * last.answers < before.answers ? [...runs.slice(0, -2), join(before, last)] : runs;
}

export function reportTrend(track: Track, trend: Trend, penaltyMillis: number): ProgressTrend {
  const pointOf = (run: Run): TrendPoint => ({
    time: new Date(run.time).toISOString(),
    answers: run.answers,
    perfect: run.perfect,
    meanSeconds: run.millis / (run.answers * 1000),
    meanError: run.error / run.answers,
    efficiency: efficiency(run, penaltyMillis),
    meanPoints: run.points / run.answers,
  });
  const latest = settled(trend.latest);
  const half = Math.max(1, Math.min(FORM_POINTS, latest.length >> 1));
  const earlier = latest.slice(-2 * half, -half);
  return {
    track,
    answers: trend.overall.reduce(join).answers,
    form: pointOf(latest.slice(-half).reduce(join)),
    earlierForm: earlier.length > 0 ? pointOf(earlier.reduce(join)) : undefined,
    latest: latest.map(pointOf),
    overall: settled(trend.overall).map(pointOf),
  };
}
