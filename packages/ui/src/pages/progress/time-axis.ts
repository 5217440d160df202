import type { ChartOptions } from 'chart.js';
import type { ChartTheme } from '../../charts/chart-canvas';
import { WhenPipe } from '../../time/when';

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const HOUR = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const when = new WhenPipe();

/** Times of day while all the points are of one day. */
export function labelsOf(points: { time: string }[]): string[] {
  const times = points.map(({ time }) => new Date(time));
  const format = new Set(times.map((time) => time.toDateString())).size > 1 ? DAY : HOUR;
  return times.map((time) => format.format(time));
}

/** The axes and the tooltip of a line over time, which is the chart's first dataset. */
export function overTime<Point extends { time: string }>(
  points: Point[],
  caption: (point: Point) => string,
  { line, ...theme }: ChartTheme,
  beginAtZero: boolean,
): ChartOptions<'bar' | 'line'> {
  const ticks = { ...theme.ticks, maxTicksLimit: 4 };
  const [times, captions] = [points.map(({ time }) => when.transform(time)), points.map(caption)];
  return {
    interaction: { mode: 'index', intersect: false },
    plugins: {
      tooltip: {
        displayColors: false,
        filter: ({ datasetIndex }) => datasetIndex === 0,
        callbacks: { title: ([item]) => item && times[item.dataIndex], label: ({ dataIndex }) => captions[dataIndex] },
      },
    },
    scales: {
      x: { grid: { display: false }, border: { color: line }, ticks: { ...ticks, maxRotation: 0 } },
      y: {
        beginAtZero,
        grid: { color: line },
        border: { display: false },
        ticks: { ...ticks, maxTicksLimit: beginAtZero ? 4 : 7, format: { useGrouping: false } },
      },
    },
  };
}
