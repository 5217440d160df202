import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { TrendPoint } from '@chessdrills/contracts/http';
import { ChartCanvas, type DrawChart } from '../../charts/chart-canvas';
import { WhenPipe } from '../../time/when';
import { answersText, figure, type Measure } from './measures';

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const HOUR = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const when = new WhenPipe();

/** Times of day while all the points are of one day. */
function labelsOf(points: TrendPoint[]): string[] {
  const times = points.map(({ time }) => new Date(time));
  const format = new Set(times.map((time) => time.toDateString())).size > 1 ? DAY : HOUR;
  return times.map((time) => format.format(time));
}

/** A picture only: the same figures are in a table beside it. */
@Component({
  selector: 'app-trend-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChartCanvas],
  template: `<app-chart-canvas [draw]="draw" />`,
  styles: `
    :host {
      --chart-height: 100%;
      display: block;
      height: 100%;
    }
  `,
})
export class TrendChart {
  readonly measure = input.required<Measure>();
  readonly points = input.required<TrendPoint[]>();

  protected readonly draw: DrawChart = ({ brand, wash, line, ...theme }) => {
    const [measure, points] = [this.measure(), this.points()];
    const ticks = { ...theme.ticks, maxTicksLimit: 4 };
    const look = { backgroundColor: wash, borderColor: brand, pointBackgroundColor: brand, borderWidth: 2, fill: true };
    const captions = points.map((point) => `${figure(measure, measure.of(point))} over ${answersText(point.answers)}`);
    const times = points.map(({ time }) => when.transform(time));
    return {
      type: 'line',
      data: { labels: labelsOf(points), datasets: [{ data: points.map(measure.of), pointRadius: 2, ...look }] },
      options: {
        interaction: { mode: 'index', intersect: false },
        plugins: {
          tooltip: {
            displayColors: false,
            callbacks: {
              title: ([item]) => item && times[item.dataIndex],
              label: ({ dataIndex }) => captions[dataIndex],
            },
          },
        },
        scales: {
          x: { grid: { display: false }, border: { color: line }, ticks: { ...ticks, maxRotation: 0 } },
          y: { beginAtZero: true, grid: { color: line }, border: { display: false }, ticks },
        },
      },
    };
  };
}
